package dev.bestmove.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.SafeFile;
import dev.bestmove.core.internal.Words;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * A command's standard input, output and error streams. {@link #guard} turns every failure into a message and an exit
 * code.
 */
public final class Console {
    /** The exit code for success. */
    public static final int DONE = 0;
    /** The exit code for a negative answer, such as an invalid contest input or a failed test. */
    public static final int NO = 1;
    /** The exit code for a wrong command line, refused input, or a file that cannot be used. */
    public static final int BAD_INPUT = 2;
    /** The exit code for a bug in bestmove. */
    public static final int FAULT = 70;

    final InputStream in;
    /** Standard output, buffered. */
    public final OutputStream out;

    public final TextStyle style;
    public final Progress progress;
    /** The files that the command reads, which {@link Target} refuses to overwrite. */
    final List<Source> sources = new ArrayList<>();
    /** Whether standard output is a terminal too. The progress line is then cleared before results are written. */
    public boolean sharesTerminal;

    private final PrintStream err;
    /** The name to show in an error for each request field: the file or flag that its text came from. */
    private final Map<String, String> origins = new HashMap<>();

    /** A command's work, which returns its exit code. */
    @FunctionalInterface
    public interface Job {
        int run() throws IOException;
    }

    public Console(InputStream in, OutputStream out, OutputStream err, boolean colour, boolean showProgress) {
        this.in = in;

        this.err = new PrintStream(err, true, UTF_8);
        style = new TextStyle(colour);
        progress = new Progress(this.err, showProgress);
        this.out = new BufferedOutputStream(new StandardOutput(out, this::makeWay), 1 << 16);
    }

    private void makeWay() {
        if (sharesTerminal) {
            progress.hide();
        }
    }

    /**
     * Records the file or flag that a field's text came from, so that errors in that field can name it. The field ""
     * stands for errors that name no field.
     */
    public void origin(String field, String name) {
        origins.put(field, name);
    }

    /** Prints a line to standard output. */
    public void print(String line) {
        print(line.getBytes(UTF_8));
    }

    /** Prints a line of UTF-8 bytes to standard output, and adds the line end. */
    public void print(byte[] line) {
        try {
            out.write(line);
            out.write('\n');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Prints text without a line end, and flushes it so that it appears at once. */
    public void prompt(String text) throws IOException {
        out.write(text.getBytes(UTF_8));
        out.flush();
    }

    /** Returns standard input, for an interactive command that reads it a line at a time. */
    public InputStream keyboard() {
        return in;
    }

    public void flush() {
        try {
            out.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Prints a message to standard error. Use it for everything that is not a result. */
    public void say(String message) {
        progress.hide();
        err.println(message);
    }

    /**
     * Runs a command, flushes its output, and returns its exit code. A failure is printed as a message with no stack
     * trace, and gives {@link #BAD_INPUT} or {@link #FAULT}. A closed output pipe counts as success.
     */
    public int guard(Job job) {
        try {
            try {
                return job.run();
            } finally {
                progress.hide();
                out.flush();
            }
        } catch (StandardOutput.Closed e) {
            return DONE;
        } catch (InputException | IOException | UncheckedIOException | OutOfMemoryError e) {
            say("bestmove: " + describe(e));
            return BAD_INPUT;
        } catch (RuntimeException | StackOverflowError e) {
            say("bestmove: " + describe(e));
            return FAULT;
        }
    }

    /**
     * Returns the message for a failure. For bad input or an unusable file, it begins with the file or flag and the
     * position.
     */
    public String describe(Throwable failure) {
        if (failure instanceof InputException e) {
            String origin =
                    origins.getOrDefault(e.field(), e.line() > 0 && !e.field().isEmpty() ? flagOf(e.field()) : "");
            return origin.isEmpty() ? e.describe() : Words.escape(origin) + (e.line() > 0 ? ", " : ": ") + e.describe();
        }
        if ((failure instanceof UncheckedIOException ? failure.getCause() : failure) instanceof IOException e) {
            return Words.escape(
                    (e instanceof FileSystemException file ? file.getFile() + ": " : "") + SafeFile.reason(e));
        }
        return failure instanceof OutOfMemoryError
                ? "the job needs more memory than the heap has; raise it with JAVA_OPTS=-Xmx..."
                : "a fault of ours; please report it with the input: " + Words.escape(failure.toString());
    }

    /** The flag for a field of a request: {@code --first-upcard} for {@code firstUpcard}. */
    private static String flagOf(String field) {
        return "--" + field.replaceAll("(?=[A-Z])", "-").toLowerCase(Locale.ROOT);
    }
}
