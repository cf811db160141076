package dev.bestmove.pieces.skyline;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Bounds;
import dev.bestmove.core.internal.Words;
import dev.bestmove.core.text.TextScanner;
import dev.bestmove.pieces.text.SkylineReader;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Counts skyline pieces by profile. A piece's profile is its heights minus its lowest height. Not thread-safe.
 *
 * <p>Two pieces fit when one's profile is the other's turned upside down, so each profile has exactly one partner. With
 * mirroring, a profile and its reverse are stored as one, and each still has exactly one partner.
 */
public final class ProfileCounter {
    private static final int MAX_PIECES = 100_000_000;

    private final boolean mirror;
    private Profiles profiles = new Profiles(1);
    private long[] key = new long[0];
    private long[] reverse = new long[0];
    private byte[] flipped = new byte[0];
    /** Replaces {@code profiles} once {@link #addBulk} has seen a long enough list. */
    private @Nullable PieceTally tally;

    private int width;
    private int pieces;
    private int lastProfile;
    private int lastBase;
    private boolean lastReversed;

    public ProfileCounter(boolean mirror) {
        this.mirror = mirror;
    }

    /** Adds a piece given as ASCII digits. All pieces must have the same width. */
    public void add(byte[] digits, int start, int length) {
        int lowest = lowest(digits, start, length);
        if (lowest < '1' || length == 0) {
            throw SkylineReader.malformed(digits, start, length);
        }
        if (length != width) {
            begin(digits, start, length);
        }
        if (pieces == MAX_PIECES) {
            throw InputException.limit("more pieces than the limit of " + Words.number(MAX_PIECES));
        }
        if (tally != null) {
            tally.add(digits, start);
        } else {
            lastProfile = profiles.add(normalise(digits, start, lowest));
        }
        lastBase = lowest;
        pieces++;
    }

    /**
     * Adds many evenly spaced pieces at once, as a {@link TextScanner.Bulk}, and returns how many. It adds none until
     * the list is long enough for that to be faster. From then on, only {@link #counts} stays valid.
     */
    public int addBulk(byte[] digits, int start, int gap, int most) {
        if (tally == null && PieceTally.isWorthwhile(width, pieces + most)) {
            tally = new PieceTally(width, mirror, profiles);
        }
        int added = tally == null ? 0 : tally.add(digits, start, gap, Math.min(most, MAX_PIECES - pieces));
        pieces += added;
        return added;
    }

    /** Returns the lowest digit of a piece, or a value below {@code '1'} if any byte is not a digit from 1 to 9. */
    private static int lowest(byte[] digits, int start, int length) {
        int lowest = '9';
        int faults = 0;
        for (int i = start; i < start + length; i++) {
            lowest = Math.min(lowest, digits[i]);
            faults |= '9' - digits[i];
        }
        return lowest | faults >> 31;
    }

    private void begin(byte[] digits, int start, int length) {
        if (width != 0) {
            throw InputException.invalid("the piece " + Words.quote(new String(digits, start, length, UTF_8)) + " has "
                    + Words.count(length, "column") + "; expected " + Words.number(width) + ", like the first");
        }
        width = Bounds.check("columns", length, 1, TextScanner.MAX_ITEM_BYTES);
        key = new long[(width + 15) / 16];
        reverse = new long[key.length];
        flipped = new byte[width];
        profiles = new Profiles(key.length);
    }

    private long[] normalise(byte[] digits, int start, int base) {
        pack(digits, start, 1, base, key);
        if (mirror) {
            pack(digits, start + width - 1, -1, base, reverse);
            lastReversed = Arrays.compare(reverse, key) < 0;
        }
        return lastReversed ? reverse : key;
    }

    private void pack(byte[] digits, int at, int step, int base, long[] into) {
        for (int word = 0; word < into.length; word++) {
            long bits = 0;
            for (int left = Math.min(16, width - 16 * word); left > 0; left--, at += step) {
                bits = bits << 4 | digits[at] - base;
            }
            into[word] = bits;
        }
    }

    /** The number of pieces, of pairs that fit, and of pairs that can be built at the same time. */
    public record Counts(long pieces, long pairs, long disjoint) {}

    public Counts counts() {
        PairSums sums = new PairSums();
        if (tally != null) {
            tally.addUp(sums);
        } else {
            for (int profile = 0; profile < profiles.size(); profile++) {
                int partner = partner(profile);
                sums.add(profile, profiles.count(profile), partner, partner < 0 ? 0 : profiles.count(partner));
            }
        }
        return new Counts(pieces, sums.pairs, sums.disjoint);
    }

    /** Returns the number of the profile that fits this one, or -1 if no piece has it. */
    int partner(int profile) {
        int highest = 0;
        for (int column = 0; column < width; column++) {
            int height = profiles.height(profile, column, width);
            highest = Math.max(highest, height);
            flipped[column] = (byte) -height;
        }
        return profiles.find(normalise(flipped, 0, -highest));
    }

    int profileCount() {
        return profiles.size();
    }

    int lastProfile() {
        return lastProfile;
    }

    /** Returns the lowest digit of the last piece added, negated if its profile is stored reversed. */
    byte lastSignedBase() {
        return (byte) (lastReversed ? -lastBase : lastBase);
    }

    String restore(int profile, byte signedBase) {
        StringBuilder digits = new StringBuilder(width);
        for (int column = 0; column < width; column++) {
            digits.append((char) (Math.abs(signedBase) + profiles.height(profile, column, width)));
        }
        return (signedBase < 0 ? digits.reverse() : digits).toString();
    }
}
