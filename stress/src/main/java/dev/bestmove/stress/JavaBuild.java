package dev.bestmove.stress;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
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

/**
 * A small program that compiles one Java source file. Unlike javac, it accepts any file name, because a submission is
 * usually named after its student rather than its class.
 *
 * <p>{@link Build} copies this single class file into the sandbox and runs it there, so it must not use any other class
 * of bestmove.
 */
final class JavaBuild extends SimpleJavaFileObject {
    /** The exit code for a compile error. No other failure is the student's fault. */
    static final int STUDENTS_FAULT = 10;

    private static final int OTHER_FAULT = 11;

    private final String text;

    private JavaBuild(Path file) throws IOException {
        super(file.toUri(), Kind.SOURCE);
        text = new String(Files.readAllBytes(file), UTF_8);
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
        return !simpleName.endsWith("-info");
    }

    /**
     * Compiles the source file {@code args[0]} into the folder {@code args[1]}. Prints the name of the main class, or
     * an error message.
     */
    public static void main(String[] args) throws IOException {
        System.exit(compile(Path.of(args[0]), Path.of(args[1])));
    }

    private static int compile(Path source, Path classes) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            return say(OTHER_FAULT, "this Java has no compiler; run bestmove with a JDK");
        }
        DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
        List<String> options = List.of("-proc:none", "-cp", classes.toString(), "-d", classes.toString());
        compiler.getTask(null, null, said, options, null, List.of(new JavaBuild(source)))
                .call();
        for (Diagnostic<?> fault : said.getDiagnostics()) {
            if (fault.getKind() == Diagnostic.Kind.ERROR) {
                return say(STUDENTS_FAULT, "line " + fault.getLineNumber() + ": " + fault.getMessage(Locale.ROOT));
            }
        }
        List<String> mains = mainClasses(classes);
        return switch (mains.size()) {
            case 0 -> say(STUDENTS_FAULT, "no class has a main method");
            case 1 -> say(0, mains.get(0));
            default -> say(OTHER_FAULT, "more than one class has a main method: " + String.join(", ", mains));
        };
    }

    private static int say(int exitCode, String line) {
        System.out.writeBytes(line.getBytes(UTF_8));
        System.out.flush();
        return exitCode;
    }

    /**
     * Returns the names of the classes with a main method. They are loaded but not initialised, so none of their code
     * runs.
     */
    private static List<String> mainClasses(Path classes) throws IOException {
        try (URLClassLoader loader =
                        new URLClassLoader(new URL[] {classes.toUri().toURL()}, ClassLoader.getPlatformClassLoader());
                Stream<Path> files = Files.walk(classes)) {
            return files.map(file -> classes.relativize(file).toString())
                    .filter(file -> file.endsWith(".class"))
                    .map(file -> file.replaceFirst("\\.class$", "").replace(File.separatorChar, '.'))
                    .filter(name -> hasMain(loader, name))
                    .sorted()
                    .toList();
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
