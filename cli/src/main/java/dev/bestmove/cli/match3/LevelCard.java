package dev.bestmove.cli.match3;

import dev.bestmove.api.match3.CauseOps;
import dev.bestmove.core.internal.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One level's section of the report: its board, what makes it hard, and what the lost games left undone. The template
 * {@code card.mustache} reads the components of these records by name.
 *
 * @param causes null if they were not measured
 * @param leftovers null if no lost game left anything on the board
 */
record LevelCard(
        int number,
        String name,
        String task,
        BoardPicture picture,
        @Nullable CauseList causes,
        @Nullable BoardPicture leftovers,
        String lostGames,
        String nearMisses,
        List<String> facts) {
    record CauseList(List<CauseBar> bars, String note) {}

    /** One cause. {@code length} is its bar's length as a percentage, and 0 if the gain is unclear or negative. */
    record CauseBar(String text, String gain, String error, String length, boolean clear) {}

    static LevelCard of(ReportPage.Entry entry) {
        List<String> facts = new ArrayList<>();
        entry.figures().undone().stream()
                .filter(goal -> goal.games() > 0)
                .forEach(goal -> facts.add(LevelDrawing.unmet(goal, 1)));
        if (entry.figures().stuck() > 0) {
            facts.add("no move was left in " + Words.number(entry.figures().stuck()));
        }
        BoardPicture picture = BoardPicture.of(entry.level());
        BoardPicture leftovers = picture.withLeftovers(entry.survey().outlasting(), entry.lost());
        return new LevelCard(
                entry.number(),
                entry.visibleName(),
                LevelDrawing.task(entry.level()),
                picture,
                entry.depth().map(depth -> causes(depth.causes())).orElse(null),
                leftovers.heats().isEmpty() ? null : leftovers,
                Words.count(entry.lost(), "lost game"),
                Words.number(entry.survey().nearMisses()),
                facts);
    }

    private static CauseList causes(CauseOps.FoundCauses found) {
        String basis = !found.causes().isEmpty()
                ? "From " + Words.count(found.games(), "game") + " each."
                : found.optimal() ? "There is no obstacle, second goal or spare colour to take away." : "";
        return new CauseList(
                found.causes().stream()
                        .map(cause -> new CauseBar(
                                cause.text(),
                                LevelDrawing.points(cause.gain()),
                                Words.decimal(100 * cause.error(), 1),
                                Words.decimal(cause.clear() ? 100 * Math.max(0, cause.gain()) : 0, 1),
                                cause.clear()))
                        .toList(),
                (basis + " " + found.note().orElse("")).strip());
    }
}
