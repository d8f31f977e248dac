public class Inheritance {
    public static void main(String[] args) throws Exception {
        Animal animal = new Dog();
        System.out.println(animal.speak() + " | " + animal + " | " + (animal instanceof Dog) + " | " + animal.getClass().getName());
    }

    abstract static class Animal {
        protected final String name;

        Animal(String name) { this.name = name; }

        abstract String sound();

        private String secret() { return "animal's"; }

        String speak() { return name + " says " + sound() + ", " + secret(); }

        @Override
        public String toString() { return getClass().getSimpleName(); }
    }

    static class Dog extends Animal {
        Dog() { super("Rex"); }

        String sound() { return "woof"; }

        private String secret() { return "dog's"; }

        @Override
        String speak() { return super.speak() + "!"; }
    }
}
