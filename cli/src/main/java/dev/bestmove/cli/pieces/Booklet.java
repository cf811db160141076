package dev.bestmove.cli.pieces;

import dev.bestmove.api.pieces.ChallengeOps;
import dev.bestmove.cli.console.Markup;
import dev.bestmove.pieces.Challenge;
import dev.bestmove.pieces.Piece;
import dev.bestmove.pieces.Puzzle;
import java.util.List;

/** Writes challenge cards as one HTML page to print: the pieces, the cards, and then the answers on new sheets. */
final class Booklet {
    private static final String STYLE = """
            body { max-width: 190mm; margin: auto; padding: 4mm; font: 11pt/1.4 sans-serif }
            html { color: #111; background: #fff }
            .pieces, .layers { display: flex; flex-wrap: wrap; align-items: end; gap: 2mm 3mm }
            .cards { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 80mm), 1fr)); gap: 5mm }
            .answers .cards { grid-template-columns: repeat(auto-fill, minmax(min(100%, 55mm), 1fr)) }
            .cards.solid, .answers .cards.solid { grid-template-columns: minmax(0, 1fr) }
            article { break-inside: avoid; border: 1px solid #999; border-radius: 3mm; padding: 3mm }
            h3 { display: flex; justify-content: space-between; margin: 0 0 2mm; font-size: 1em }
            figure { margin: 0; text-align: center; font-size: 8pt }
            svg { max-width: 100%; height: auto; max-height: 80mm }
            .solid svg { zoom: 0.62 }
            .pieces svg { zoom: 0.45 }
            .pieces .layers { gap: 1mm; justify-content: center }
            .answers { break-before: page; margin-top: 100vh }
            @media print { .answers { margin-top: 0 } }
            """;

    private Booklet() {}

    static String of(String title, Puzzle puzzle, List<ChallengeOps.Card> cards) {
        boolean solid = puzzle.board().layers() > 1;
        StringBuilder pieces = new StringBuilder();
        for (int i = 0; i < puzzle.pieces().size(); i++) {
            Piece piece = puzzle.pieces().get(i);
            pieces.append("<figure>" + layers(PackingGrid.ofPiece(puzzle, i), false) + "<figcaption>"
                    + Markup.text(piece.label()) + copies(puzzle.least(i), puzzle.most(i))
                    + "</figcaption></figure>\n");
        }
        StringBuilder starts = new StringBuilder();
        StringBuilder answers = new StringBuilder();
        for (int i = 0; i < cards.size(); i++) {
            int grade = cards.get(i).grade();
            String stars = "<span title=\"grade " + grade + "\">" + "★".repeat(grade)
                    + "☆".repeat(Challenge.MAX_GRADE - grade) + "</span>";
            starts.append(
                    card("Card " + (i + 1) + " " + stars, puzzle, cards.get(i).placed()));
            answers.append(card("Answer " + (i + 1), puzzle, cards.get(i).solution()));
        }
        String grid = "<div class=\"cards" + (solid ? " solid" : "") + "\">\n";
        return "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
                + "<meta name=\"viewport\" content=\"width=device-width\">\n<title>" + Markup.text(title) + "</title>\n"
                + "<style>\n" + STYLE + "</style>\n<h1>" + Markup.text(title) + "</h1>\n"
                + "<p>Set up the pieces as a card shows them. Then fill the rest of the board with other pieces."
                + " Each card has exactly one solution. The more stars it has, the harder it is."
                + (solid ? " Each layer is seen from above." : "") + " The answers are at the back.</p>\n"
                + "<div class=\"pieces\">\n" + pieces + "</div>\n<h2>Cards</h2>\n" + grid + starts + "</div>\n"
                + "<section class=\"answers\">\n<h2>Answers</h2>\n" + grid + answers + "</div>\n</section>\n</html>\n";
    }

    private static String copies(int least, int most) {
        if (least == most) {
            return most == 1 ? "" : " × " + most;
        }
        return most == Puzzle.ANY ? ", " + least + " or more" : " × " + least + " to " + most;
    }

    private static String card(String heading, Puzzle puzzle, String drawing) {
        return "<article><h3>" + heading + "</h3>\n" + layers(new PackingGrid(puzzle, drawing), true) + "</article>\n";
    }

    private static String layers(PackingGrid packing, boolean named) {
        if (packing.layers == 1) {
            return FlatPicture.of(packing);
        }
        FlatPicture flat = new FlatPicture(packing);
        StringBuilder layers = new StringBuilder("<div class=\"layers\">");
        for (int layer = 0; layer < packing.layers; layer++) {
            layers.append("<figure>")
                    .append(Svg.document(
                            flat.width, flat.height, Svg.frame(flat.width, flat.height) + flat.layer(layer)))
                    .append(named ? "<figcaption>" + packing.layerName(layer) + "</figcaption>" : "")
                    .append("</figure>");
        }
        return layers + "</div>\n";
    }
}
