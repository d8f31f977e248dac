import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.concurrent.Callable;

/** Base64, and the encoding of forms. */
public class Encodings {

    public static void main(String[] args) {
        var utf8 = StandardCharsets.UTF_8;
        show(() -> Base64.getEncoder().encodeToString("user:päss?>>".getBytes(utf8)));
        show(() -> Base64.getUrlEncoder().withoutPadding().encodeToString("ä?>>".getBytes(utf8)));
        show(() -> new String(Base64.getDecoder().decode("dXNlcg"), utf8));
        show(() -> Base64.getDecoder().decode("a-_a"));
        show(() -> URLEncoder.encode("a b&c=é*~-_.+/!'(", utf8));
        show(() -> URLDecoder.decode("?a+b%26c=%C3%A9&x", utf8));
        show(() -> URLDecoder.decode("100%", utf8));
    }

    static void show(Callable<Object> attempt) {
        try {
            System.out.println(attempt.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }
}
