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
 * Adds a stamp to a generated SVG or HTML file, so that a later run can tell whether the file is safe to overwrite. The
 * stamp is a comment on the last line, with the name of the command and a checksum of the rest. Editing the file breaks
 * the checksum.
 */
public final class Stamp {
    private final String command;

    public Stamp(String command) {
        this.command = command;
    }

    /** Returns the document with its stamp appended. The document must end with a line end. */
    public String on(String document) {
        CRC32 sum = new CRC32();
        sum.update(document.getBytes(UTF_8));
        return document + line(sum);
    }

    private String line(CRC32 sum) {
        return "<!-- Made by bestmove " + command + "; checksum " + Words.hex((int) sum.getValue(), 8) + " -->\n";
    }

    /** Returns a test for the files that this command stamped, and that nobody has edited since. */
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
