import { useEffect, useEffectEvent, useState } from "react";

export function Countdown({ deadline, onEnd }: { deadline: number; onEnd: () => void }) {
  const [now, setNow] = useState(Date.now);
  const secondsLeft = Math.max(0, Math.ceil((deadline - now) / 1000));

  const tick = useEffectEvent(() => (Date.now() >= deadline ? onEnd() : setNow(Date.now())));
  useEffect(() => {
    const timer = setInterval(() => tick(), 250);
    return () => clearInterval(timer);
  }, []);

  return (
    <strong role="timer">
      {Math.floor(secondsLeft / 60)}:{String(secondsLeft % 60).padStart(2, "0")} left
    </strong>
  );
}
