import org.springframework.web.util.UriComponentsBuilder;

public class ComponentsBuilder {
    public static void main(String[] args) {
        System.out.println(UriComponentsBuilder.fromUriString("http://cinego.test/search").queryParam("q", "a b+c").toUriString());
        System.out.println(UriComponentsBuilder.fromUriString("http://cinego.test/{a}").queryParam("q", "{b}").buildAndExpand("x y", "c+d").toUriString());
        System.out.println(UriComponentsBuilder.fromPath("/{a}").queryParam("q", "{b}").encode().buildAndExpand("x y", "c+d").toUri());
        System.out.println(UriComponentsBuilder.fromPath("/{a}").queryParam("q", "{b}").buildAndExpand("x y", "c+d").encode().toUri());
        System.out.println(UriComponentsBuilder.newInstance().scheme("http").host("cinego.test").port(81).path("a b").build().toUri());
        System.out.println(UriComponentsBuilder.fromPath("/{a}").build("c+d"));
    }
}
