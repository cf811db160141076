package dev.bestmove.pieces.apart;

import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.pieces.cover.CoverJudge;
import dev.bestmove.pieces.geometry.Placements;
import dev.bestmove.pieces.geometry.PuzzleGeometry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Judges the covers of a solid by whether they come apart. The pieces of a cover are numbered with the puzzle's placed
 * pieces first, and then as {@link Placements#pieces} lists them. Not thread-safe.
 */
public final class ApartCheck implements CoverJudge {
    /** The bodies of this many placements are kept, so that a count need not prepare them again for each cover. */
    private static final int CACHED_BODIES = 1 << 12;

    private static final int MAX_KNOWN_COVERS = 256;

    private final Placements placements;
    private final Assembler assembler;
    private final List<Body> placed = new ArrayList<>();
    private final BitSet last = new BitSet();
    private final int[] cachedNumbers;
    private final @Nullable Body[] cachedBodies;

    /** Whether each of the first covers that were judged comes apart. */
    private final Map<int[], Boolean> known = new TreeMap<>(Arrays::compare);

    private boolean undecided;
    private int @Nullable [] accepted;
    private Plan acceptedPlan = Plan.UNKNOWN;

    /** Creates a check. If {@code placedFirst} is true, the solid must be built onto the puzzle's placed pieces. */
    public ApartCheck(Placements placements, boolean placedFirst, StopCheck stop) {
        this.placements = placements;
        assembler = new Assembler(placements.geometry, placements.kinds, stop);
        for (PuzzleGeometry.Laid piece : placements.geometry.placed()) {
            placed.add(assembler.body(piece));
        }
        last.set(0, placedFirst ? placed.size() : 0);
        cachedNumbers = new int[Math.min(CACHED_BODIES, placements.problem().placements.length)];
        cachedBodies = new Body[cachedNumbers.length];
    }

    /** Returns a test of covers for another thread, which stops its work if a cover cannot be decided. */
    public Predicate<int[]> fork(StopCheck own) {
        ApartCheck fork = new ApartCheck(placements, !last.isEmpty(), own);
        return cover -> {
            Boolean verdict = known.get(cover);
            boolean apart = verdict == null ? fork.plan(cover).comesApart() : verdict;
            if (fork.undecided) {
                own.halt();
            }
            return apart;
        };
    }

    /** Takes a cover apart. */
    public Plan plan(int[] cover) {
        if (Arrays.equals(cover, accepted)) {
            return acceptedPlan;
        }
        List<Body> bodies = new ArrayList<>(placed);
        for (int number : cover) {
            if (placements.isPiece(number)) {
                bodies.add(body(number));
            }
        }
        Plan plan = assembler.plan(bodies, last);
        undecided |= plan.verdict() == Plan.Verdict.UNKNOWN;
        if (plan.comesApart()) {
            accepted = cover;
            acceptedPlan = plan;
        }
        return plan;
    }

    private Body body(int number) {
        int slot = number % cachedNumbers.length;
        Body body = cachedBodies[slot];
        if (body == null || cachedNumbers[slot] != number) {
            body = assembler.body(placements.problem().placements[number].kind, placements.cellsOf(number));
            cachedBodies[slot] = body;
            cachedNumbers[slot] = number;
        }
        return body;
    }

    /** Blames the smallest of the pieces that are stuck, since a box or a cage usually has nowhere else to go. */
    @Override
    public int blame(int[] cover) {
        Plan plan = plan(cover);
        if (plan.verdict() != Plan.Verdict.UNKNOWN && known.size() < MAX_KNOWN_COVERS) {
            known.put(cover, plan.comesApart());
        }
        int blamed = plan.comesApart() ? ACCEPTED : NO_PLACEMENT;
        int piece = placed.size();
        for (int i = 0; i < cover.length && blamed != ACCEPTED; i++) {
            if (placements.isPiece(cover[i])) {
                boolean suspect = plan.stuck().isEmpty() || plan.stuck().get(piece);
                blamed = suspect && (blamed < 0 || size(cover[i]) < size(blamed)) ? cover[i] : blamed;
                piece++;
            }
        }
        return blamed;
    }

    @Override
    public boolean clash(int one, int other) {
        return placements.isPiece(one)
                && placements.isPiece(other)
                && assembler.plan(List.of(body(one), body(other)), new BitSet()).verdict() == Plan.Verdict.STUCK;
    }

    private int size(int number) {
        return placements.problem().placements[number].size();
    }

    @Override
    public boolean wasUndecided() {
        return undecided;
    }
}
