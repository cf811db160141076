package dev.bestmove.pieces.challenge;

import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.pieces.apart.ApartCheck;
import dev.bestmove.pieces.apart.Assembler;
import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.cover.symmetry.Symmetry;
import dev.bestmove.pieces.geometry.Placements;
import dev.bestmove.pieces.geometry.PuzzleGeometry;
import dev.bestmove.pieces.geometry.Stacking;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Makes challenge cards. It starts from a solution, and takes pieces off one by one for as long as the rest can be put
 * back in only one way. Each position on the way is a possible card, and the {@link Reasoner} grades it. Not
 * thread-safe.
 */
public final class CardMaker {
    /** This many solutions are tried for a card of the wanted grade, before one of another grade is accepted. */
    private static final int MAX_SOLUTIONS_PER_CARD = 200;

    /** Fewer are tried for a grade that could not be reached before. */
    private static final int MAX_SOLUTIONS_AFTER_MISS = 10;

    /** A card leaves at least this many pieces to lay, unless the puzzle has no such card. */
    private static final int MIN_TO_LAY = 3;

    private static final int MAX_EASY_GRADE = 2;
    private static final int USUAL_PIECES = 12;

    private final Placements placements;
    private final CoverProblem problem;
    private final PuzzleGeometry geometry;
    private final SeededRandom random;
    private final StopCheck stop;
    private final SolutionSampler sampler;
    private final Reasoner reasoner;
    private final Assembler assembler;
    private final List<Symmetry> closed;

    /** The cards made so far and their symmetric images, each as its sorted placements. */
    private final Set<List<Integer>> made = new HashSet<>();

    /**
     * Trying a solution takes time as the square of its pieces, so a puzzle of many gets only this share of the tries.
     */
    private final double effortShare;

    private final boolean[] missed = new boolean[Reasoner.MAX_GRADE + 1];

    /**
     * A card.
     *
     * @param solution the placements of its solution, those that are on the card first. Blanks are left out
     * @param given how many of them are on the card
     * @param tangled whether some of the missing pieces rest on each other, in a pile of balls
     */
    public record Card(List<Integer> solution, int given, boolean tangled, int grade, int wrongTries) {
        /** An easy card should also be easy to stack. */
        boolean isAwkward() {
            return tangled && grade <= MAX_EASY_GRADE;
        }

        int toLay() {
            return solution.size() - given;
        }
    }

    /** Prepares for a puzzle, given one of its covers. If the puzzle is a solid, that cover must come apart. */
    public CardMaker(Placements placements, int[] first, long seed, StopCheck stop) {
        this.placements = placements;
        this.stop = stop;
        problem = placements.problem();
        geometry = placements.geometry;
        random = new SeededRandom(seed);
        double excess = Math.max(1, placements.pieces(first).size() / (double) USUAL_PIECES);
        effortShare = 1 / (excess * excess);
        ApartCheck check = new ApartCheck(placements, true, stop);
        Predicate<int[]> buildable =
                cover -> !geometry.mayInterlock() || check.plan(cover).comesApart();
        sampler = new SolutionSampler(problem, first, buildable, random, stop);
        reasoner = new Reasoner(problem, placements.kinds.count(), stop);
        assembler = new Assembler(geometry, stop);
        closed = Symmetry.closed(placements.symmetries());
    }

    /** Makes a new card, of the grade that is nearest to the wanted one. It is empty if none is found, or on a stop. */
    public Optional<Card> next(int grade) {
        Comparator<Card> nearest = Comparator.<Card>comparingInt(card -> Math.max(0, MIN_TO_LAY - card.toLay()))
                .thenComparingInt(card -> Math.abs(card.grade - grade))
                .thenComparing(Card::isAwkward)
                .thenComparingInt(card -> -card.toLay());
        List<Card> found = new ArrayList<>();
        int solutions = missed[grade] ? MAX_SOLUTIONS_AFTER_MISS : MAX_SOLUTIONS_PER_CARD;
        solutions = Math.max(1, (int) (solutions * effortShare));
        boolean exact = false;
        for (int i = 0; i < solutions && !exact && !stop.stopped(); i++) {
            found.addAll(cardsFrom(sampler.next(), grade));
            found.sort(nearest);
            found.subList(Math.min(1, found.size()), found.size()).clear();
            exact = !found.isEmpty()
                    && found.get(0).grade == grade
                    && !found.get(0).isAwkward()
                    && found.get(0).toLay() >= MIN_TO_LAY;
        }
        missed[grade] |= !exact;
        if (found.isEmpty() || stop.stopped()) {
            return Optional.empty();
        }
        List<Integer> given = found.get(0).solution.subList(0, found.get(0).given);
        made.add(given.stream().sorted().toList());
        for (Symmetry symmetry : closed) {
            made.add(given.stream()
                    .map(number -> symmetry.image(problem, number))
                    .sorted()
                    .toList());
        }
        return Optional.of(found.get(0));
    }

    /** Takes pieces off a solution, and returns the new cards on the way, until one is as hard as is needed. */
    private List<Card> cardsFrom(int[] cover, int wanted) {
        int[] pieces = Arrays.stream(cover).filter(placements::isPiece).toArray();
        Stacking stacking = new Stacking(geometry, placements.pieces(pieces));
        BitSet on = new BitSet();
        on.set(0, pieces.length);
        BitSet needed = new BitSet();
        List<Integer> off = new ArrayList<>();
        List<Card> cards = new ArrayList<>();
        boolean tangled = false;
        for (BitSet next = nextOff(on, needed, pieces, stacking);
                !next.isEmpty();
                next = nextOff(on, needed, pieces, stacking)) {
            on.andNot(next);
            int[] given = on.stream().map(index -> pieces[index]).toArray();
            if (!sampler.isUnique(given)) {
                on.or(next);
                needed.or(next);
                continue;
            }
            tangled |= next.cardinality() > 1;
            next.stream().forEach(index -> off.add(pieces[index]));
            List<Integer> solution =
                    new ArrayList<>(Arrays.stream(given).boxed().toList());
            boolean isNew = !made.contains(solution);
            solution.addAll(off);
            if (isNew && canBeFinished(solution, given.length)) {
                int wrongTries = reasoner.wrongTries(given);
                cards.add(new Card(solution, given.length, tangled, Reasoner.grade(wrongTries), wrongTries));
                if (Reasoner.grade(wrongTries) >= Math.min(wanted + 1, Reasoner.MAX_GRADE)) {
                    break;
                }
            }
        }
        return cards;
    }

    /**
     * Chooses a piece to take off, or none. No piece that stays may rest on it, so balls that rest on each other come
     * off together. A piece beside the empty cells is preferred, so that they form one region, as on printed cards.
     */
    private BitSet nextOff(BitSet on, BitSet needed, int[] pieces, Stacking stacking) {
        boolean[] filled = new boolean[problem.cellCount];
        on.stream()
                .forEach(piece ->
                        Arrays.stream(problem.placements[pieces[piece]].cells).forEach(cell -> filled[cell] = true));
        BitSet best = new BitSet();
        int most = -1;
        for (int piece = on.nextSetBit(0);
                piece >= 0 && !stop.spend(16 * pieces.length);
                piece = on.nextSetBit(piece + 1)) {
            BitSet lifted = stacking.withLoad(piece, on);
            boolean free = stacking.withSupports(piece, lifted).equals(lifted);
            // Interlocking pieces hold each other up, so any one of them can be left out.
            if (geometry.mayInterlock()) {
                lifted.clear();
                lifted.set(piece);
            }
            int touching = 0;
            for (int cell : problem.placements[pieces[piece]].cells) {
                for (int neighbour : problem.neighbours[cell]) {
                    touching += filled[neighbour] ? 0 : 1;
                }
            }
            int score = random.below(1000) + (touching == 0 ? 0 : 1000 + random.below(500 * touching));
            if (free && !lifted.intersects(needed) && score > most) {
                most = score;
                best = lifted;
            }
        }
        return best;
    }

    /** Returns whether the missing pieces can be put in without taking any of the given ones off. */
    private boolean canBeFinished(List<Integer> solution, int given) {
        return !geometry.mayInterlock()
                || assembler
                        .takeApart(pieces(solution), geometry.placed().size() + given)
                        .comesApart();
    }

    /** Returns the puzzle's own placed pieces, and then the pieces of a card's solution. */
    public List<PuzzleGeometry.Laid> pieces(List<Integer> solution) {
        List<PuzzleGeometry.Laid> pieces = new ArrayList<>(geometry.placed());
        pieces.addAll(
                placements.pieces(solution.stream().mapToInt(Integer::intValue).toArray()));
        return pieces;
    }
}
