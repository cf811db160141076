package dev.bestmove.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.core.internal.Words;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32;

/**
 * The last line of an SVG picture or an HTML page: a comment with the command that made the file, and a checksum of the
 * rest. It tells a file that can be drawn again from one that somebody has edited since.
 */
public final class Stamp {
    private final String command;

    public Stamp(String command) {
        this.command = command;
    }

    /** The document, which ends with a line end, followed by its stamp. */
    public String on(String document) {
        CRC32 sum = new CRC32();
        sum.update(document.getBytes(UTF_8));
        return document + line(sum);
    }

    private String line(CRC32 sum) {
        return "<!-- Made by bestmove " + command + "; checksum " + Words.hex((int) sum.getValue(), 8) + " -->\n";
    }

    /** Any file that has this stamp, and whose checksum is still right. */
    public Target.OwnOutput unedited() {
        return new Target.OwnOutput("the unedited output of bestmove " + command, this::isIn);
    }

    private boolean isIn(Path file) throws IOException {
        CRC32 sum = new CRC32();
        int stampLength = line(sum).length();
        try (InputStream in = Files.newInputStream(file)) {
            byte[] block = new byte[1 << 16];
            for (long left = Files.size(file) - stampLength; left > 0; left -= block.length) {
                sum.update(block, 0, in.readNBytes(block, 0, (int) Math.min(left, block.length)));
            }
            return Arrays.equals(in.readNBytes(stampLength), line(sum).getBytes(UTF_8));
        }
    }
}
