package dev.bestmove.cli.match3;

import dev.bestmove.api.match3.DesignOps;
import dev.bestmove.api.match3.LevelFile;
import dev.bestmove.cli.console.TextStyle;
import dev.bestmove.core.internal.Words;
import java.io.IOException;
import java.util.List;

/** A page with a small picture of each level that {@code match3 design} made. Its markup is in {@code sheet.mustache}. */
record ContactSheet(String bot, List<Frame> frames) {
    record Frame(String name, BoardPicture picture, String winRate, String wanted, boolean missed, String task) {}

    static ContactSheet of(String bot, List<PackWriter.Made> levels) {
        return new ContactSheet(bot, levels.stream().map(ContactSheet::frame).toList());
    }

    private static Frame frame(PackWriter.Made made) {
        DesignOps.Designed reply = made.reply();
        LevelFile level = reply.level();
        return new Frame(
                Words.escape(made.name()),
                BoardPicture.of(level),
                TextStyle.percent(reply.winRate()),
                TextStyle.percent(made.wanted()),
                !reply.reached(),
                LevelDrawing.task(level));
    }

    String html() throws IOException {
        return HtmlTemplates.fill("sheet.mustache", this);
    }
}
