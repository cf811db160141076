package dev.bestmove.match3;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.bestmove.core.InputException;
import dev.bestmove.match3.engine.Snapshot;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Writes and reads the text of saved attempts, which has the form {@code m1.LEVEL.GAMES}. The 1 is the format's
 * version, and both other parts are URL-safe Base64.
 *
 * <p>{@code LEVEL} holds the {@link LevelBytes}. {@code GAMES} holds, for each game, its moves left as a short and then
 * its {@link Snapshot}. It ends with a CRC-32 of the text before {@code GAMES} and of the games' bytes. The checksum
 * detects damage, but does not prevent cheating.
 */
final class SavedAttempts {
    private static final String FORMAT = "m1.";
    private static final Base64.Encoder BASE64 = Base64.getUrlEncoder().withoutPadding();

    /** A cache of the last level used, because reading a level takes far longer than making a move. */
    private static volatile @Nullable Known last;

    private record Known(Level level, String head) {}

    private SavedAttempts() {}

    @SuppressWarnings("ReferenceEquality") // Level.equals would do the very work that the cache saves.
    static String write(List<Attempt> attempts) {
        Level level = attempts.get(0).level();
        Known known = last;
        if (known == null || known.level != level) {
            known = new Known(level, FORMAT + BASE64.encodeToString(LevelBytes.of(level)) + ".");
            last = known;
        }
        int size = Short.BYTES + Snapshot.size(attempts.get(0).game.state);
        ByteBuffer out = ByteBuffer.allocate(attempts.size() * size + Integer.BYTES);
        for (Attempt attempt : attempts) {
            level.checkStarted(attempt.game);
            Snapshot.write(attempt.game.state, out.putShort((short) attempt.movesLeft()));
        }
        out.putInt(checksum(known.head, out.array()));
        return known.head + BASE64.encodeToString(out.array());
    }

    /** The checksum of the head and the games. It leaves out the last four bytes, which will hold the checksum. */
    private static int checksum(String head, byte[] games) {
        CRC32 sum = new CRC32();
        sum.update(head.getBytes(ISO_8859_1));
        sum.update(games, 0, games.length - Integer.BYTES);
        return (int) sum.getValue();
    }

    static List<Attempt> read(String text) {
        if (!text.startsWith(FORMAT)) {
            throw InputException.invalid(
                            text.matches("(?s)m\\d+\\..*")
                                    ? "the state is damaged, or in a format that this version of bestmove does not read"
                                    : "this is no state of a match-3 game, which begins with " + FORMAT
                                            + " Start a level to get one.")
                    .in("state");
        }
        try {
            return readGames(text);
        } catch (IOException | IllegalArgumentException | BufferUnderflowException | InputException e) {
            throw InputException.invalid("the state is damaged; give it whole, just as it came")
                    .in("state");
        }
    }

    private static List<Attempt> readGames(String text) throws IOException {
        int split = text.indexOf('.', FORMAT.length()) + 1;
        String head = text.substring(0, split);
        byte[] games = decoded(text.substring(split));
        ByteBuffer in = ByteBuffer.wrap(games);
        int end = games.length - Integer.BYTES;
        require(split > 0 && end > 0 && in.getInt(end) == checksum(head, games));
        Known known = last;
        if (known == null || !known.head.equals(head)) {
            known = new Known(LevelBytes.read(decoded(head.substring(FORMAT.length(), split - 1))), head);
            last = known;
        }
        List<Attempt> attempts = new ArrayList<>();
        for (in.limit(end); in.hasRemaining(); ) {
            int movesLeft = in.getShort();
            require(attempts.size() < Attempt.MAX_SAVED);
            Game game = known.level.blank();
            require(movesLeft >= 0 && movesLeft <= known.level.moves() && Snapshot.read(in, game.state));
            attempts.add(new Attempt(known.level, game, movesLeft));
        }
        return attempts;
    }

    /**
     * Decodes Base64 strictly. The last character can have unused bits, and the JDK's decoder ignores a change to them.
     */
    private static byte[] decoded(String text) {
        int whole = text.length() / 4 * 4;
        String rest = text.substring(whole);
        require(BASE64.encodeToString(Base64.getUrlDecoder().decode(rest)).equals(rest) && !text.endsWith("="));
        return Base64.getUrlDecoder().decode(text);
    }

    private static void require(boolean sound) {
        if (!sound) {
            throw new IllegalArgumentException();
        }
    }
}
