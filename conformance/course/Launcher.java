package playground;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.SpringApplicationRunListener;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.util.function.ThrowingSupplier;
import tools.jackson.databind.json.JsonMapper;

/** Runs one of the course's programs as the playground does: its main, then its calls in turn. */
public class Launcher implements SpringApplicationRunListener {
    public record Call(String method, String path, Map<String, String> headers, String body) {}

    public record Plan(String main, int port, Map<String, Object> settings, List<Call> calls, long millis) {}

    private ConfigurableApplicationContext context;
    private long start = System.nanoTime();

    public static void main(String[] args) throws Exception {
        var plan = new JsonMapper().readValue(Launcher.class.getResourceAsStream("/plan.json"), Plan.class);
        if (plan.main() != null) new Launcher().run(plan);
    }

    @Override
    public void contextPrepared(ConfigurableApplicationContext prepared) {
        context = prepared;
    }

    @Override
    public void started(ConfigurableApplicationContext started, java.time.Duration taken) {
        start = System.nanoTime();
    }

    private void run(Plan plan) throws Exception {
        var main = Class.forName("playground." + plan.main()).getDeclaredMethod("main", String[].class);
        main.setAccessible(true);
        ThrowingSupplier<Object> program = () -> main.invoke(null, (Object) new String[0]);
        try {
            SpringApplication.withHook(application -> {
                application.setDefaultProperties(plan.settings());
                application.setRegisterShutdownHook(false);
                return this;
            }, program);
            for (Call call : plan.calls()) System.out.println(answerTo(call, plan.port()));
            Thread.sleep(Math.max(0, plan.millis() - (System.nanoTime() - start) / 1_000_000));
            System.out.println("(end)");
        } finally {
            if (context != null) context.close();
        }
    }

    private static String answerTo(Call call, int port) throws InterruptedException {
        var body = call.body() == null ? HttpRequest.BodyPublishers.noBody() : HttpRequest.BodyPublishers.ofString(call.body());
        var request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + call.path().replace(" ", "%20")))
                .version(HttpClient.Version.HTTP_1_1)
                .method(call.method(), body)
                .header("Accept", "*/*");
        if (call.body() != null) request.header("Content-Type", "application/json");
        if (call.headers() != null) call.headers().forEach(request::setHeader);
        try (var client = HttpClient.newHttpClient()) {
            var response = client.send(request.build(), HttpResponse.BodyHandlers.ofString());
            return "< " + response.statusCode() + " " + response.body().replace("\n", "\\n");
        } catch (java.io.IOException broken) {
            return "< broken";
        }
    }
}
