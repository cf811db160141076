package dev.bestmove.stress;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.core.InputException;
import dev.bestmove.core.text.SavedText;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles one Java file, whatever its name: a submission is usually named for its student, and not for its class. */
final class JavaBuild {
    private JavaBuild() {}

    private static final class AnyName extends SimpleJavaFileObject {
        private final String text;

        AnyName(Path file) throws IOException {
            super(file.toUri(), Kind.SOURCE);
            try (InputStream in = Files.newInputStream(file)) {
                text = new String(SavedText.utf8(in).readAllBytes(), UTF_8);
            }
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }

        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return !simpleName.endsWith("-info");
        }
    }

    static List<String> command(Path source, Path classes) throws IOException, Build.DoesNotCompile {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw InputException.invalid("this Java has no compiler; run bestmove with a JDK");
        }
        DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
        List<String> options = List.of("-proc:none", "-cp", classes.toString(), "-d", classes.toString());
        compiler.getTask(null, null, said, options, null, List.of(new AnyName(source)))
                .call();
        for (Diagnostic<?> fault : said.getDiagnostics()) {
            if (fault.getKind() == Diagnostic.Kind.ERROR) {
                throw new Build.DoesNotCompile("line " + fault.getLineNumber() + ": " + fault.getMessage(Locale.ROOT));
            }
        }
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return List.of(
                java, "-Xss64m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp", classes.toString(), mainClass(classes));
    }

    /** The classes are looked at, and none of their code runs. */
    private static String mainClass(Path classes) throws IOException, Build.DoesNotCompile {
        try (URLClassLoader loader =
                        new URLClassLoader(new URL[] {classes.toUri().toURL()}, ClassLoader.getPlatformClassLoader());
                Stream<Path> files = Files.walk(classes)) {
            List<String> mains = files.map(file -> classes.relativize(file).toString())
                    .filter(file -> file.endsWith(".class"))
                    .map(file -> file.replaceFirst("\\.class$", "").replace(File.separatorChar, '.'))
                    .filter(name -> hasMain(loader, name))
                    .sorted()
                    .toList();
            if (mains.isEmpty()) {
                throw new Build.DoesNotCompile("no class has a main method");
            }
            if (mains.size() > 1) {
                throw InputException.invalid("more than one class has a main method: " + String.join(", ", mains));
            }
            return mains.get(0);
        }
    }

    private static boolean hasMain(ClassLoader loader, String name) {
        try {
            return Arrays.stream(Class.forName(name, false, loader).getDeclaredMethods())
                    .anyMatch(method -> method.getName().equals("main"));
        } catch (ClassNotFoundException | LinkageError | SecurityException e) {
            return false;
        }
    }
}
