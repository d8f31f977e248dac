package fluxlab.conformance;

import java.io.PrintStream;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.springframework.core.NestedExceptionUtils;
import reactor.core.scheduler.Schedulers;
import tools.jackson.databind.json.JsonMapper;

/** Runs one case for each JSON line on its input, and answers with a JSON line. */
public final class Recorder {
    static final boolean VIRTUAL_TIME = Boolean.getBoolean("virtualTime");
    private static final int REAL_TIME_LIMIT_SECONDS = 120;

    record Request(String file, Map<String, Integer> hosts, boolean hasBroker) {}

    record Answer(List<String> lines, String error) {}

    public static void main(String[] args) {
        var json = new JsonMapper();
        var compiler = new CaseCompiler(Path.of(args[0]));
        var answers = new PrintStream(System.out, true, StandardCharsets.UTF_8);
        var requests = new Scanner(System.in, StandardCharsets.UTF_8);
        while (requests.hasNextLine()) {
            Request request = json.readValue(requests.nextLine(), Request.class);
            answers.println(json.writeValueAsString(answer(request, compiler)));
        }
        // A case may leave threads that are not daemons.
        Runtime.getRuntime().halt(0);
    }

    private static Answer answer(Request request, CaseCompiler compiler) {
        try {
            Method main = compiler.compile(Path.of(request.file()));
            FreshState.restore();
            Loopback.route(request.hosts());
            if (request.hasBroker()) return new Answer(FreshBroker.around(Path.of(request.file()), () -> runInRealTime(main)), null);
            return new Answer(VIRTUAL_TIME ? runInVirtualTime(main) : runInRealTime(main), null);
        } catch (Exception error) {
            return new Answer(null, NestedExceptionUtils.getMostSpecificCause(error).toString());
        }
    }

    private static List<String> runInRealTime(Method main) throws Exception {
        var program = new FutureTask<>(printedBy(main, capture(System::nanoTime)));
        startMainThread(program);
        return program.get(REAL_TIME_LIMIT_SECONDS, TimeUnit.SECONDS);
    }

    private static List<String> runInVirtualTime(Method main) throws Exception {
        var clock = new VirtualClock();
        VirtualCalls.clock = clock;
        Schedulers.setExecutorServiceDecorator("virtual", (scheduler, real) -> new VirtualExecutor(clock, (ThreadPoolExecutor) real));
        Transcript transcript = capture(clock::now);
        var program = new FutureTask<>(printedBy(main, transcript));
        clock.schedule(0, Recorder::startMainThread, program);
        clock.runUntilIdle();

        if (!program.isDone()) throw new IllegalStateException("main waits for ever.");
        if (!program.get().equals(transcript.lines())) {
            throw new IllegalStateException("It prints after main has ended, when a JVM would have exited. End main with a sleep.");
        }
        return program.get();
    }

    private static Transcript capture(LongSupplier nanoTime) {
        var transcript = new Transcript(nanoTime);
        System.setOut(new PrintStream(transcript, true, StandardCharsets.UTF_8));
        return transcript;
    }

    private static Callable<List<String>> printedBy(Method main, Transcript transcript) {
        return () -> {
            Thread.currentThread().setContextClassLoader(main.getDeclaringClass().getClassLoader());
            main.invoke(null, (Object) new String[0]);
            return transcript.lines();
        };
    }

    private static void startMainThread(Runnable program) {
        new Thread(program, "main").start();
    }
}
