package dev.bestmove.rummy.search.mask;

import static dev.bestmove.rummy.search.mask.TileBits.up;

import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.CompiledRules;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.problem.Group;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.problem.PlacedCard;
import dev.bestmove.rummy.problem.Problem;
import dev.bestmove.rummy.problem.WildCards;
import dev.bestmove.rummy.search.model.CardPool;
import dev.bestmove.rummy.search.model.Layout;
import dev.bestmove.rummy.search.model.MeldBuilder;
import dev.bestmove.rummy.search.model.PairCount;
import dev.bestmove.rummy.search.model.PartialMeld;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The entry to the bit-mask solver, the fast path for decks like those of Rummikub, Okey and Indian rummy. It takes a
 * {@link Problem} and returns the least loss, or {@link #DECLINED} if it cannot prove the answer. For Rummikub and
 * similar rules it can also give the melds. Not thread-safe.
 *
 * <p>This class converts the problem to a {@link MaskPool} for the {@link MaskArranger} to solve. It caches the
 * converted problem, so that advice can score one drawn card after another cheaply.
 */
public final class MaskSolver {
    /** Returned in place of a loss when this solver cannot prove its answer. */
    public static final int DECLINED = MaskArranger.DECLINED;

    private static final int UNKNOWN = -2;

    private static final long SUPPORTED = Feature.setOf(
            Feature.COPIES,
            Feature.JOKERS,
            Feature.WILD_INDICATOR,
            Feature.WILD_RANK,
            Feature.SETS,
            Feature.LARGE_SETS,
            Feature.ACE_HIGH,
            Feature.REARRANGING,
            Feature.PURE_RUNS,
            Feature.FURTHER_RUN,
            Feature.PAIRS,
            Feature.UNEVEN_COSTS,
            Feature.CAP,
            Feature.KNOCK,
            Feature.TABLE,
            Feature.OPENING,
            Feature.DISCARD);

    /** The features for which it can give the melds as well as the loss. */
    private static final long SUPPORTED_FOR_MELDS = Feature.setOf(
            Feature.COPIES,
            Feature.JOKERS,
            Feature.SETS,
            Feature.REARRANGING,
            Feature.UNEVEN_COSTS,
            Feature.TABLE,
            Feature.OPENING);

    /** An opening's worth is worked out from the penalty left in hand, which these features would distort. */
    private static final long NOT_WITH_OPENING =
            Feature.setOf(Feature.DISCARD, Feature.PURE_RUNS, Feature.FURTHER_RUN, Feature.PAIRS);

    private final MaskArranger arranger;
    private final MaskPool pool;
    private final StopCheck stop;
    private final Layout layout = new Layout();

    private CompiledRules rules;
    private boolean fits;

    // The cached problem, without any drawn card.
    private @Nullable Problem loaded;
    private Measure goal = Measure.CARDS;
    private final MaskPool held = new MaskPool();
    private boolean hasTable;
    private boolean tooManyCopies;

    /** The least loss of the cached problem with no discard, or {@link #UNKNOWN} until it is needed. */
    private int lossAsHeld;
    /**
     * The least loss of the cached problem if the drawn card stays in the hand, not counting that card. Any discard
     * that is due then comes from the other cards.
     */
    private int lossBesideDraw;

    public MaskSolver(CompiledRules first, StopCheck stop) {
        this.stop = stop;
        arranger = new MaskArranger(first, stop);
        pool = arranger.pool;
        rules = first;
        fits = MaskSweep.fits(first);
    }

    /** Whether this solver is exact for these features. The rules must also {@link #fits fit}. */
    public static boolean supports(long features) {
        return Feature.allSupported(features, SUPPORTED)
                && !(Feature.TABLE.isIn(features) && Feature.PAIRS.isIn(features))
                && (!Feature.OPENING.isIn(features) || (features & NOT_WITH_OPENING) == 0);
    }

    /** Whether the deck fits the masks. The answer for the last rules is cached. */
    @SuppressWarnings("ReferenceEquality") // Rules are immutable, and comparing them would take longer than answering.
    public boolean fits(CompiledRules rules) {
        if (rules != this.rules) {
            this.rules = rules;
            fits = MaskSweep.fits(rules);
        }
        return fits;
    }

    /**
     * Returns the least loss, or {@link #DECLINED}. The last call of {@link #fits} must have accepted the problem's
     * rules.
     *
     * @param drawn a card to add to the hand, or {@link Cell#NONE}
     */
    @SuppressWarnings("ReferenceEquality") // Problems are immutable, and comparing them would take too long.
    public int loss(Problem problem, int drawn, boolean discard, Measure goal) {
        assert fits && problem.rules() == rules : "the caller did not check that the rules fit";
        if (problem != loaded || drawn == Cell.NONE || goal != this.goal) {
            load(problem, goal);
        }
        if (tooManyCopies || held.wilds >= MaskSweep.MAX_WILDS) {
            return DECLINED;
        }
        boolean opened = problem.options().opened();
        int unmelded = drawn == Cell.NONE || !opened ? DECLINED : withDrawUnmelded(problem.wilds(), drawn, discard);
        takeHeld(discard);
        if (drawn != Cell.NONE && !hold(drawn, problem.wilds())) {
            return DECLINED;
        }
        if (rules.has(Feature.PAIRS) && isAllPairs()) {
            return 0;
        }
        if (unmelded != DECLINED && !arranger.canMeld(problem.wilds().face(drawn))) {
            return unmelded;
        }
        int loss = arranger.leastLoss(unmelded == DECLINED ? CardPool.IMPOSSIBLE : unmelded);
        return opened || loss == DECLINED ? loss : arranger.asOpening(loss, goal);
    }

    /** Drops the cached problem, so that the work counted for one job does not depend on earlier jobs. */
    public void clearCache() {
        loaded = null;
    }

    /** Returns the least loss if the drawn card joins no meld, so that it is either discarded or left in the hand. */
    private int withDrawUnmelded(WildCards wilds, int drawn, boolean discard) {
        if (lossAsHeld == UNKNOWN) {
            takeHeld(false);
            lossAsHeld = arranger.leastLoss(CardPool.IMPOSSIBLE);
            takeHeld(discard);
            lossBesideDraw = discard ? arranger.leastLoss(CardPool.IMPOSSIBLE) : lossAsHeld;
        }
        if (lossAsHeld == DECLINED || lossBesideDraw == DECLINED) {
            return DECLINED;
        }
        int staying = lossBesideDraw + goal.weight(wilds.cost(drawn));
        return discard ? Math.min(lossAsHeld, staying) : staying;
    }

    private void takeHeld(boolean discard) {
        pool.set(held);
        pool.discard = discard;
        // With a table, each draw changes which tiles must be laid.
        if (hasTable) {
            arranger.sweep.clearCache();
        }
    }

    /** Whether {@link #melds} can give the melds of a problem with these features. */
    public static boolean supportsMelds(long features) {
        return Feature.allSupported(features, SUPPORTED_FOR_MELDS);
    }

    /** Whether the last problem, which had this loss, is best played by laying no card. */
    public boolean laysNothing(int loss) {
        return loss == arranger.lossLayingNothing();
    }

    /**
     * Returns the melds for the last problem, which had this loss. Returns null if the spare wild cards may not fit.
     */
    public @Nullable List<PartialMeld> melds(Problem problem, int loss) {
        List<PartialMeld> keptMelds = List.of();
        MaskPool melded = pool;
        if (!problem.table().isEmpty() && problem.rearranges()) {
            MaskIntactMelds intact = new MaskIntactMelds(problem, pool, arranger.sweep, loss, stop);
            keptMelds = intact.keepMost();
            melded = intact.melded;
        }
        arranger.sweep.best.write(melded, rules.suits(), layout);
        List<PartialMeld> melds = MeldBuilder.buildIfRoom(rules, layout, keptMelds);
        if (melds == null) {
            return null;
        }
        for (int i = 0; !problem.rearranges() && i < problem.table().size(); i++) {
            melds.add(i, PartialMeld.of(problem.table().get(i), i, problem.wilds()));
        }
        return melds;
    }

    private void load(Problem problem, Measure goal) {
        this.goal = goal;
        lossAsHeld = UNKNOWN;
        arranger.use(rules, goal);
        arranger.sweep.clearCache();
        loaded = null;
        pool.clear();
        tooManyCopies = false;
        WildCards wilds = problem.wilds();
        List<Group> table = problem.rearranges() ? problem.table() : List.of();
        for (int i = 0; i < table.size(); i++) {
            List<PlacedCard> places = table.get(i).places();
            for (int at = 0; at < places.size(); at++) {
                tooManyCopies |= !add(wilds.face(places.get(at).card()));
            }
        }
        pool.tableWilds = pool.wilds;
        hasTable = !table.isEmpty();
        pool.spareOnce = pool.spareTwice = hasTable ? 0 : up(1, rules.ranks()) - 1;
        for (int i = 0; i < problem.cardsInHand(); i++) {
            tooManyCopies |= !hold(problem.card(i), wilds);
        }
        held.set(pool);
        loaded = problem;
    }

    /** Adds a tile to the pool. Returns false if that makes three copies of one face, which false jokers can cause. */
    private boolean add(int face) {
        if (face == Cell.JOKER) {
            pool.wilds++;
            return true;
        }
        long tile = TileBits.of(face);
        boolean room = (pool.twice & tile) == 0;
        pool.add(tile);
        return room;
    }

    private boolean hold(int card, WildCards wilds) {
        int face = wilds.face(card);
        if (face != Cell.JOKER) {
            pool.spareTwice |= pool.spareOnce & TileBits.of(face);
            pool.spareOnce |= TileBits.of(face);
        } else if (card != Cell.JOKER) {
            pool.facesTwice |= pool.facesOnce & TileBits.of(card);
            pool.facesOnce |= TileBits.of(card);
        }
        return add(face);
    }

    private boolean isAllPairs() {
        int pairs = Long.bitCount(pool.twice);
        return PairCount.shortfall(rules, pairs, Long.bitCount(pool.once) - pairs, pool.wilds) <= 0;
    }
}
