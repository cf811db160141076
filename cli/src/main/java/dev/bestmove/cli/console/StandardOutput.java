package dev.bestmove.cli.console;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Wraps standard output to tell a closed pipe from a real write error. A pipe closes when a reader such as {@code head}
 * exits, which is not an error.
 */
final class StandardOutput extends OutputStream {
    private final OutputStream out;
    private final Runnable beforeWrite;

    /** Thrown when the pipe has closed. It ends the program with no message. */
    static final class Closed extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    StandardOutput(OutputStream out, Runnable beforeWrite) {
        this.out = out;
        this.beforeWrite = beforeWrite;
    }

    @Override
    public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        beforeWrite.run();
        try {
            out.write(bytes, offset, length);
        } catch (IOException e) {
            if (out instanceof FileOutputStream && isPipe()
                    || String.valueOf(e.getMessage()).contains("pipe")) {
                throw new Closed();
            }
            throw new FileSystemException("standard output", null, e.getMessage());
        }
    }

    /**
     * Returns whether standard output is a pipe or a socket. The error's text cannot be relied on, because the system
     * translates it.
     */
    private static boolean isPipe() {
        try {
            int type = (Integer) Files.getAttribute(Path.of("/dev/stdout"), "unix:mode") >> 12;
            return type == 1 || type == 12;
        } catch (IOException | UnsupportedOperationException | IllegalArgumentException notUnix) {
            return false;
        }
    }
}
