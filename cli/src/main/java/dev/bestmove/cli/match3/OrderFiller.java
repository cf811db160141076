package dev.bestmove.cli.match3;

import dev.bestmove.api.match3.DesignOps;
import dev.bestmove.api.match3.LevelFile;
import dev.bestmove.api.match3.LevelOps;
import dev.bestmove.api.operation.Allowance;
import dev.bestmove.core.InputException;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * Makes the level for one {@link DesignOrder}. It tries the order's templates until one reaches the win rate, and
 * prefers another template to another number of colours.
 *
 * @param unlike the levels that the new one should not resemble, the nearest last
 * @param runs makes the request for a template and a time limit
 */
record OrderFiller(
        DesignOrder order,
        List<LevelFile> unlike,
        boolean keepColours,
        TimeBudget time,
        BiFunction<NamedLevel, Optional<Long>, LevelOps.Simulate> runs) {
    /** Returns a level that has reached the rate, or else the nearest one. */
    PackWriter.Made fill() {
        List<NamedLevel> templates = order.templates();
        boolean several = templates.size() > 1;
        PackWriter.Made best = attempt(templates.get(0), keepColours || several);
        for (NamedLevel template : templates.subList(1, templates.size())) {
            best = improved(best, template, true);
        }
        return several && !keepColours ? improved(best, best.source(), false) : best;
    }

    private PackWriter.Made improved(PackWriter.Made best, NamedLevel template, boolean sameColours) {
        // Trying again after every unlucky measurement would end with a lucky one, and so overstate how exact the level
        // is.
        boolean mayBeChance = best.miss() < best.reply().high() - best.reply().low();
        if (best.reply().reached() || mayBeChance || time.isSpent()) {
            return best;
        }
        try {
            PackWriter.Made other = attempt(template, sameColours);
            return other.reply().reached() || other.reply().optimal() && other.miss() < best.miss() ? other : best;
        } catch (InputException e) {
            if (e.field().equals("timeLimitMs")) {
                return best;
            }
            throw e;
        }
    }

    private PackWriter.Made attempt(NamedLevel template, boolean sameColours) {
        NamedLevel named = new NamedLevel(template.source(), template.level().named(order.name()));
        DesignOps.DesignLevel request = new DesignOps.DesignLevel(
                runs.apply(named, time.share(1)), order.winRate(), Optional.of(unlike), Optional.of(sameColours));
        return new PackWriter.Made(
                order.title(), template, order.winRate(), DesignOps.design(request, Allowance.UNLIMITED));
    }
}
