public class TextBlocks {
    public static void main(String[] args) throws Exception {
        String json = """
            {
              "name": "tab\there",\s
              "joined": "a\
            b"
            }
            """;
        System.out.println(json.replace("\n", "|"));
        System.out.println("\u00e9\101\\ \"quoted\"" + '\'');
    }
}
