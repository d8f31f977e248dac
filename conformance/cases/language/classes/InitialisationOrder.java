public class InitialisationOrder {
    public static void main(String[] args) throws Exception {
        System.out.println("constant " + Child.NAME);
        new Child();
        new Child();
    }

    static int note(String text) {
        System.out.println(text);
        return 7;
    }

    static class Parent {
        static { note("parent static"); }
        int first = note("parent field");

        Parent() { show(); }

        void show() {}
    }

    static class Child extends Parent {
        static final String NAME = "child";
        static int shared = note("child static");
        int second = note("child field");
        { note("child block"); }

        Child() { show(); }

        @Override
        void show() { System.out.println("second is " + second); }
    }
}
