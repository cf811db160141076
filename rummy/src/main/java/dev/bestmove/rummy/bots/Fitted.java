package dev.bestmove.rummy.bots;

import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.problem.CompiledRules;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.problem.HandBits;
import dev.bestmove.rummy.referee.DealRules;
import dev.bestmove.rummy.referee.Scoring;
import dev.bestmove.rummy.referee.Sight;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The games for which a {@link Network} has been fitted. Each is loaded when it is first used. */
public enum Fitted {
    GIN(1, 0, 10, 0, 0, 0, List.of(1, 2, 3, 4, 5, 6, 7, 8, 9, 10)),
    OKEY(2, 2, 14, 0, 0, 1, List.of(1)),
    INDIAN(2, 2, 13, 1, 80, 0, List.of(10, 2, 3, 4, 5, 6, 7, 8, 9, 10));

    private static final Map<Fitted, Network> LOADED = new ConcurrentHashMap<>();

    // The rules that the network was trained under.
    private final int copies;
    private final int jokers;
    private final int handSize;
    private final int pureRuns;
    private final int cap;
    private final int wildCost;

    @SuppressWarnings("ImmutableEnumChecker") // Each list is made by List.of.
    private final List<Integer> costs;

    Fitted(int copies, int jokers, int handSize, int pureRuns, int cap, int wildCost, List<Integer> costs) {
        this.copies = copies;
        this.jokers = jokers;
        this.handSize = handSize;
        this.pureRuns = pureRuns;
        this.cap = cap;
        this.wildCost = wildCost;
        this.costs = costs;
    }

    /**
     * The network for rules with the same deck, wild cards, hand size, costs, smallest melds and pure runs; null if
     * there is none. The other fields reach the network through the solver's figures, or change only the scores.
     */
    public static @Nullable Fitted of(DealRules rules) {
        Fitted game = switch (rules.style) {
            case KNOCK -> rules.tables != null ? GIN : null;
            case DECLARE -> rules.paysFlat() ? OKEY : rules.turn.has(Feature.WILD_RANK) ? INDIAN : null;
            case TABLE -> null;
        };
        return game != null && game.isTrainedFor(rules.turn) ? game : null;
    }

    private boolean isTrainedFor(CompiledRules turn) {
        boolean sameCosts = turn.cap() == cap && (jokers == 0 || turn.wildCost() == wildCost);
        for (int rank = 1; sameCosts && rank <= HandBits.RANKS; rank++) {
            sameCosts = turn.cost(rank) == costs.get(Math.min(rank, costs.size()) - 1);
        }
        return sameCosts
                && turn.suits() == HandBits.SUITS
                && turn.ranks() == HandBits.RANKS
                && turn.copies() == copies
                && turn.jokers() == jokers
                && turn.handSize() == handSize
                && turn.shortestRun() == 3
                && turn.smallestSet() == 3
                && turn.pureRuns() == pureRuns;
    }

    /**
     * Whether a network's values can be trusted as well as its choices. Under other ways to win or to score it still
     * plays well, but the results that it predicts are those of the game that it was trained on.
     */
    static boolean predictsScores(DealRules rules) {
        Fitted game = of(rules);
        CompiledRules turn = rules.turn;
        if (game == GIN) {
            Scoring scoring = rules.scoring;
            return turn.knock() == 10
                    && turn.has(Feature.LAYING_OFF)
                    && scoring.ginBonus() == 25
                    && scoring.undercutBonus() == 25
                    && (!turn.has(Feature.MELD_ALL) || scoring.bigGinBonus() == 31);
        }
        return game != null
                && turn.aceHigh()
                && turn.has(Feature.PAIRS) == (game == OKEY)
                && turn.has(Feature.FURTHER_RUN) == (game == INDIAN)
                && turn.has(Feature.LARGE_SETS) == (game == INDIAN);
    }

    /** With {@code all}, there is one for every legal move but a drop, and for one declaration at most. */
    public List<Prospect> prospects(Sight sight, boolean all) {
        return this == GIN ? GinProspects.of(sight, all) : DeclareProspects.of(sight, all);
    }

    Network network() {
        return LOADED.computeIfAbsent(this, game -> Network.load(Words.name(game) + ".weights"));
    }
}
