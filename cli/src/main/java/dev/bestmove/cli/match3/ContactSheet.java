package dev.bestmove.cli.match3;

import dev.bestmove.api.match3.DesignOps;
import dev.bestmove.api.match3.LevelFile;
import dev.bestmove.api.match3.LevelOps;
import dev.bestmove.core.internal.Words;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * A page with a small picture of each level that {@code match3 design} made. Its markup is in {@code sheet.mustache}.
 */
record ContactSheet(String bot, List<Frame> frames) {
    /** A level of the pack. {@code winRate} is empty if the time ran out before any of its games was finished. */
    record Entry(String name, LevelFile level, double wanted, Optional<Double> winRate, boolean missed) {
        static Entry of(PackWriter.Made made) {
            DesignOps.Designed reply = made.reply();
            return new Entry(made.name(), reply.level(), made.wanted(), Optional.of(reply.winRate()), !reply.reached());
        }

        static Entry of(String name, LevelFile level, double wanted, LevelOps.Figures run) {
            Optional<Double> winRate = Optional.of(run.winRate()).filter(any -> run.games() > 0);
            return new Entry(name, level, wanted, winRate, ReportPage.isOffCurve(run, wanted));
        }
    }

    record Frame(String name, BoardPicture picture, String winRate, String wanted, boolean missed, String task) {}

    static ContactSheet of(String bot, List<Entry> levels) {
        return new ContactSheet(bot, levels.stream().map(ContactSheet::frame).toList());
    }

    private static Frame frame(Entry entry) {
        return new Frame(
                Words.escape(entry.name),
                BoardPicture.of(entry.level),
                entry.winRate.map(Words::percent).orElse("not measured"),
                Words.percent(entry.wanted),
                entry.missed,
                LevelDrawing.task(entry.level));
    }

    String html() throws IOException {
        return HtmlTemplates.fill("sheet.mustache", this);
    }
}
