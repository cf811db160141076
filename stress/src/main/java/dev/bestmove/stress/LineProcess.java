package dev.bestmove.stress;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.core.InputException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/**
 * A running program that reads one line and answers with one line. Its standard error goes to bestmove's own. Only one
 * thread at a time may send it a line.
 */
final class LineProcess {
    private static final int MAX_ANSWER_BYTES = 1 << 16;

    private final ProcessTree processes = new ProcessTree();
    private final Process process;

    LineProcess(List<String> command) {
        process = processes.start(new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT));
    }

    /**
     * Sends a line and returns the answer. There is no time limit, so this waits until the program answers or is
     * stopped.
     */
    String ask(byte[] line) {
        ByteArrayOutputStream answer = new ByteArrayOutputStream();
        try {
            process.getOutputStream().write(line);
            process.getOutputStream().write('\n');
            process.getOutputStream().flush();
            for (int next = process.getInputStream().read();
                    next != '\n';
                    next = process.getInputStream().read()) {
                if (next < 0) {
                    throw ended();
                }
                if (answer.size() == MAX_ANSWER_BYTES) {
                    throw InputException.limit("it wrote a line of more than 64 KiB");
                }
                answer.write(next);
            }
        } catch (IOException closed) {
            throw ended();
        }
        return answer.toString(UTF_8);
    }

    private InputException ended() {
        boolean alive = !ProcessTree.endsWithin(process, 1);
        return InputException.invalid(
                alive
                        ? "it closed its input or output"
                        : "it ended with exit code " + process.exitValue() + " and no answer");
    }

    /** Kills the program and every process that it has started. */
    void stop() {
        processes.stop();
    }

    /** Closes the program's input, which tells it to exit. The future completes when it has exited. */
    CompletableFuture<Process> finish() {
        processes.findDescendants();
        try {
            process.getOutputStream().close();
        } catch (IOException gone) {
            // It has ended already.
        }
        return process.onExit();
    }
}
