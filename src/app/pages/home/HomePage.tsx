import { Link } from "wouter";
import { welcome } from "../../../course/playground/welcome.ts";
import { links } from "../../links.ts";
import { useWorkbench } from "../../workbench/useWorkbench.ts";
import { Workbench } from "../../workbench/Workbench.tsx";
import { ContinueLink } from "../ContinueLink.tsx";
import "./HomePage.css";

export function HomePage() {
  const bench = useWorkbench("welcome", welcome);
  return (
    <div className="page home">
      <title>Fluxlab: learn WebClient and Reactor by watching them run</title>
      <header className="home-intro">
        <div>
          <h1>See what your reactive code really does</h1>
          <p className="muted">
            Learn Spring's WebClient and Reactor in the browser, in Java or TypeScript.
          </p>
        </div>
        <ContinueLink />
      </header>
      <Workbench
        bench={bench}
        layout="inline"
        view="requests"
        heading={
          <p>
            <strong>Try it:</strong> change <code>flatMap</code> to <code>concatMap</code>, and
            watch the calls line up.
          </p>
        }
      />
      <ul className="home-next bare-list">
        <li>
          <h2>Learn in short steps</h2>
          <p className="muted">
            Predict, run, and read the timeline. Then solve problems that are graded on what your
            code does, however you write it.
          </p>
          <Link to={links.course}>See the course</Link>
        </li>
        <li>
          <h2>Break things safely</h2>
          <p className="muted">
            Make a service slow, flaky or silent, and see what your timeouts and retries do. Time is
            simulated, so you never wait.
          </p>
          <Link to={links.playground("example/backoff")}>Try a flaky service</Link>
        </li>
        <li>
          <h2>Bring code from work</h2>
          <p className="muted">
            Paste a chain or a controller. A coach points at the usual mistakes, and your code never
            leaves this browser.
          </p>
          <Link to={links.playground()}>Open the playground</Link>
        </li>
      </ul>
    </div>
  );
}
