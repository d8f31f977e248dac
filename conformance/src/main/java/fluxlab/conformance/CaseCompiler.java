package fluxlab.conformance;

import java.io.IOException;
import java.io.StringWriter;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles each case on its own, so that cases may use the same class names. */
final class CaseCompiler {
    static final class CaseLoader extends URLClassLoader {
        CaseLoader(Path classes, Path resources) throws IOException {
            super(new URL[] {classes.toUri().toURL(), resources.toUri().toURL()});
        }
    }

    private static final List<String> OPTIONS = List.of("-parameters", "-g", "-Xlint:none");

    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
    private final Path scratch;

    CaseCompiler(Path scratch) {
        this.scratch = scratch;
    }

    /** The {@code main} of the class that is named like the file or, for a folder, of its launcher. */
    Method compile(Path source) throws IOException, ReflectiveOperationException {
        Path classes = Files.createTempDirectory(scratch, "case");
        files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes));
        boolean isFolder = Files.isDirectory(source);
        List<Path> sources = isFolder ? javaFilesIn(source) : List.of(source);
        var messages = new StringWriter();
        var options = new ArrayList<>(OPTIONS);
        // Starting Lombok takes longer than compiling a case.
        boolean usesLombok = false;
        for (Path file : sources) usesLombok |= Files.readString(file).contains("lombok");
        options.add(usesLombok ? "-proc:full" : "-proc:none");
        if (!compiler.getTask(messages, files, null, options, null, files.getJavaFileObjectsFromPaths(sources)).call()) {
            throw new IllegalArgumentException(messages.toString());
        }
        String name = isFolder ? "playground.Launcher" : source.getFileName().toString().replace(".java", "");
        Method main = new CaseLoader(classes, isFolder ? source : classes).loadClass(name).getMethod("main", String[].class);
        main.setAccessible(true);
        return main;
    }

    private static List<Path> javaFilesIn(Path folder) throws IOException {
        try (var paths = Files.list(folder)) {
            return paths.filter(path -> path.toString().endsWith(".java")).toList();
        }
    }
}
