import reactor.core.publisher.*;

public class Concatenation {
    public static void main(String[] args) throws Exception {
        System.out.println(1 + 2 + "x" + 1 + 2);
        String nothing = null;
        System.out.println(nothing + nothing + 'c' + true + 2L + 1.5f);
        System.out.println('a' + 'b' + "c");
        System.out.println(String.valueOf((Object) null) + String.valueOf(new char[] {'o', 'k'}));
        Flux.just("a").zipWith(Flux.just(1)).subscribe(pair -> System.out.println(pair.getT1() + pair.getT2() + pair));
    }
}
