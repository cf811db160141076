package dev.bestmove.bench.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The messages between a {@link JobProcess} and its {@link JobRunner}. Each is a list of strings of any length. */
final class Messages {
    /** Creates a job and warms it up. The factory's class name and its arguments follow. */
    static final String PREPARE = "prepare";

    /** Times the job for one more slice. */
    static final String TIME = "time";

    /** Asks for three strings for each input: its mean time, its median time and its answer. */
    static final String REPORT = "report";

    /** Begins a reply to a request that succeeded. */
    static final String DONE = "done";

    /** Begins a reply to a request that threw. The stack trace follows. */
    static final String FAILED = "failed";

    private Messages() {}

    static void write(DataOutputStream out, String kind, List<String> rest) throws IOException {
        out.writeInt(1 + rest.size());
        for (String text : Stream.concat(Stream.of(kind), rest.stream()).toList()) {
            byte[] bytes = text.getBytes(UTF_8);
            out.writeInt(bytes.length);
            out.write(bytes);
        }
        out.flush();
    }

    /** Reads a message. It throws {@link EOFException} if the other side has ended. */
    static List<String> read(DataInputStream in) throws IOException {
        List<String> message = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            message.add(new String(in.readNBytes(in.readInt()), UTF_8));
        }
        return message;
    }
}
