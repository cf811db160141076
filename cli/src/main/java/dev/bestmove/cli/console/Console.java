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
import java.util.Map;

/** The three standard streams, and the one place where a failure becomes a message and an exit code. */
public final class Console {
    public static final int DONE = 0;
    public static final int NO = 1;
    public static final int BAD_INPUT = 2;
    public static final int FAULT = 70;

    final InputStream in;
    public final OutputStream out;
    public final Paint paint;
    public final Progress progress;
    /** The files that the command reads. */
    final List<Source> sources = new ArrayList<>();
    /** Whether results and the progress line appear on one terminal, so that the line must make way. */
    public boolean sharesTerminal;

    private final PrintStream err;
    /** For each field, the file or flag that its text came from. */
    private final Map<String, String> origins = new HashMap<>();

    /** A command's work, which returns its exit code. */
    @FunctionalInterface
    public interface Job {
        int run() throws IOException;
    }

    public Console(InputStream in, OutputStream out, OutputStream err, boolean colour, boolean showProgress) {
        this.in = in;

        this.err = new PrintStream(err, true, UTF_8);
        paint = new Paint(colour);
        progress = new Progress(this.err, showProgress);
        this.out = new BufferedOutputStream(new StandardOutput(out, this::makeWay), 1 << 16);
    }

    private void makeWay() {
        if (sharesTerminal) {
            progress.hide();
        }
    }

    public void origin(String field, String name) {
        origins.put(field, name);
    }

    public void print(String line) {
        print(line.getBytes(UTF_8));
    }

    public void print(byte[] line) {
        try {
            out.write(line);
            out.write('\n');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Prints the start of a line, and shows it at once. */
    public void prompt(String text) throws IOException {
        out.write(text.getBytes(UTF_8));
        out.flush();
    }

    /** Standard input, for a person who types a line at a time. */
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

    /** Says something that is not a result. */
    public void say(String message) {
        progress.hide();
        err.println(message);
    }

    /** Runs a command, flushes what it printed, and reports any failure without a stack trace. */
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

    /** The cause of a failure, after its place if it is bad input or a file that cannot be used. */
    public String describe(Throwable failure) {
        if (failure instanceof InputException e) {
            String origin =
                    origins.getOrDefault(e.field(), e.line() > 0 && !e.field().isEmpty() ? "--" + e.field() : "");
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
}
