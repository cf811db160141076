package dev.bestmove.web;

import static dev.bestmove.web.Person.Way.KEYBOARD;
import static dev.bestmove.web.Person.Way.MOUSE;
import static dev.bestmove.web.Person.Way.TOUCH;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Tests the Rummy view's camera, with the rendered photographs in examples/photos. */
@Tag("browser")
class PhotoPageTest {
    static final Path TABLE = Path.of("../examples/photos/table.jpg");
    static final Path RACK = Path.of("../examples/photos/rack.jpg");
    private static final String HAND = "r2 b7 k7 b10 o13 k11 o2 b4";

    @RegisterExtension
    final Visits visits = new Visits();

    @TempDir
    Path folder;

    static void photograph(Person me, String what, Path file, String tiles) {
        me.rest();
        me.upload("photo-" + what, file);
        me.seesIn(".bar", "Read " + tiles + " on the " + what);
    }

    private Path changed(Path example, Consumer<Graphics2D> change) throws IOException {
        BufferedImage image = ImageIO.read(example.toFile());
        change.accept(image.createGraphics());
        Path file = folder.resolve("changed.png");
        ImageIO.write(image, "png", file.toFile());
        return file;
    }

    /** The table with a thumb over its r5. */
    private Path thumbed() throws IOException {
        return changed(TABLE, pen -> {
            pen.setColor(new Color(200, 150, 125));
            pen.fillOval(349 - 31, 215 - 90, 62, 135);
        });
    }

    @ParameterizedTest
    @EnumSource(names = {"TOUCH", "MOUSE"})
    void twoPhotographsAndOneCorrectionGiveTheBestPlay(Person.Way way) throws IOException {
        Person me = visits.by(way);
        me.open("rummy");
        photograph(me, "table", thumbed(), "49 tiles");
        me.sees("r3 r4 is not a meld");
        me.sees("There is a gap between r3 r4 and r6 r7");
        me.tapShare(".photo", 349 / 1200.0, 215 / 900.0);
        me.press("Add r5");
        me.seesIn(".bar", "Read 50 tiles on the table. Tap any mistake.");
        me.press("Done");
        assertThat(me.field("table")).startsWith("r3 r4 r5 r6 r7 | k10 r10 o10 | ");
        me.hasField("hand", "");

        photograph(me, "rack", RACK, "8 tiles");
        me.press("Done");
        me.linkWith("hand=" + HAND.replace(' ', '+'));
        me.seesIn(".bar", "Lay 8 tiles");
        List<String> marked = me.names(".marked .photo:nth-child(2) .badge");
        assertThat(marked).hasSize(8).allMatch(name -> name.matches("\\w+ moves in step \\d+"));

        me.press("Steps");
        int steps = me.names("#play .list button").size();
        String top = "document.querySelector('.walk button').getBoundingClientRect().top";
        Number buttonsAt = me.browser.value(top);
        for (int step = 1; step <= steps; step++) {
            me.seesIn(".walk", "Step " + step + " of");
            assertThat(me.browser.<Number>value(top)).as("where Next is").isEqualTo(buttonsAt);
            int shown = step;
            String moving = me.text(".walk > p").replaceAll(".*: \\w+ (all of )?| (from|to) .*|=\\w+", "");
            assertThat(me.names(".marked .badge"))
                    .map(name -> name.replace(" moves in step " + shown, ""))
                    .containsExactlyInAnyOrder(moving.split(" "));
            me.press(step < steps ? "Next" : "Close");
        }
    }

    @Test
    void aNewPhotographReplacesTheTableAndKeepsTheRack() {
        Person me = visits.by(MOUSE);
        String before = "r3-7 | k10 r10 o10 | o4-6 | b11-13 | k1 b1 r1 o1 | k5 k6 J k8 k9 | b2-6 | r12 k12 o12 | o7-9"
                + " | k13 r13 o13 | b8 r8 k8 | r9-11 | k2-4";
        me.open("rummy&hand=k1+J&racks=9&turn=1&table=" + URLEncoder.encode(before, UTF_8));
        photograph(me, "table", TABLE, "50 tiles");
        me.press("Undo");
        me.hasField("table", before);
        photograph(me, "table", TABLE, "50 tiles");
        me.press("Done");
        me.seesIn(".bar", "Lay k1 J");
        me.linkWith("racks=5");

        me.open("rummy&hand=k1+J&table=o1+o2+o3&players=3&racks=14,14&turn=1&before=3");
        photograph(me, "table", TABLE, "50 tiles");
        me.press("Done");
        me.hasField("hand", "k1 J");
        me.seesIn(".bar", "Lay k1 J");
        assertThat(me.names(".marked .photo canvas")).containsExactly("The photograph of the table");
        me.press("Lay them");
        assertThat(me.names("button")).contains("Photograph Table").doesNotContain("Check table photo");
    }

    @Test
    void afterAPlayThePageWaitsForTheNextPhotographAndMissesTilesThatHaveGone() {
        Person me = visits.by(TOUCH);
        me.open("rummy&hand=k1+b1+o13");
        photograph(me, "table", TABLE, "50 tiles");
        me.press("Done");
        me.sees("A round label gives the step");
        me.hasInView(".marked .photo");
        me.press("Lay them");
        me.seesIn(".bar", "Photograph the table.");
        assertThat(me.text("main")).doesNotContain("Draw a tile");
        photograph(me, "table", TABLE, "50 tiles");
        me.sees("on the table before, but not in this reading");
    }

    @Test
    void aRackPhotographEndsADraw() {
        Person me = visits.by(MOUSE);
        me.open("rummy&hand=r2+b7+k7+b10+o13+k11+o2&racks=9");
        me.press("Draw");
        photograph(me, "rack", RACK, "8 tiles");
        me.press("Done");
        me.seesIn(".bar", "Opponent’s turn");
        me.hasField("hand", HAND);
    }

    @Test
    void aPlayThatIsLargerThanTheOpponentsRackDoesNotEndTheGame() {
        Person me = visits.by(MOUSE);
        me.open("rummy&hand=k1+J&racks=9&turn=1");
        photograph(me, "table", TABLE, "50 tiles");
        me.press("Done");
        me.seesIn(".bar", "They held only 9 tiles");
    }

    @Test
    void anOkeyTableWithANewUpcardBringsTheTurnBack() {
        Person me = visits.by(MOUSE);
        me.open("rummy&rules=okey&hand=k1-5+r3-7+o4-7&indicator=b1&upcard=r13&turn=1");
        photograph(me, "table", RACK, "8 tiles");
        me.press("b7", "Upcard", "Done");
        me.hasField("upcard", "b7");
        me.hasField("seen", "r13 r2 k7 b10 o13 k11 o2 b4");
        me.linkWith("turn=0");
    }

    @Test
    void aFailedRetakeIsInViewOnAPhone() throws IOException {
        Person me = visits.by(TOUCH);
        me.open("rummy");
        photograph(me, "table", TABLE, "50 tiles");
        me.browser.value("scrollTo(0, 999)");
        me.upload("photo-table", changed(RACK, pen -> pen.fillRect(0, 0, 1200, 640)));
        me.sees("No tiles were found");
        me.hasInView(".status.failed");
    }

    @Test
    void tilesAreChangedRemovedPartedAndJoinedByKeyboardAndUndone() {
        Person me = visits.by(KEYBOARD);
        me.open("rummy");
        photograph(me, "table", TABLE, "50 tiles");
        me.press("r7", "Change to b7");
        me.sees("r3 r4 r5 r6 b7 is not a meld");
        me.press("b7", "Remove", "r5", "Split here");
        me.sees("r5 r6 is not a meld");
        me.press("r5", "Join to the left");
        me.seesIn(".bar", "Read 49 tiles on the table. Tap any mistake.");
        me.press("Undo");
        me.sees("r5 r6 is not a meld");
        me.press("Undo", "Done");
        assertThat(me.field("table")).startsWith("r3 r4 r5 r6 | k10");
        me.press("Check table photo");
        me.seesIn(".bar", "Read 49 tiles");
    }

    @Test
    void anAreaIsLeftOutByDraggingOrByTwoTaps() {
        Person me = visits.by(TOUCH);
        me.open("rummy");
        photograph(me, "table", TABLE, "50 tiles");
        me.press("Leave out an area");
        me.tapShare(".photo", 0.03, 0.97);
        me.tapShare(".photo", 0.97, 0.72);
        me.seesIn(".bar", "Read 43 tiles");
        me.press("Undo", "Leave out an area");
        me.drag(".photo", "b11", ".photo", "b6");
        me.seesIn(".bar", "Check");
        assertThat(me.names(".photo .badge")).doesNotContain("b4", "b5").contains("b12", "r12");
    }

    @Test
    void aThirdCopyIsShownUntilOneOfThemIsCorrected() throws IOException {
        Person me = visits.by(MOUSE);
        me.open("rummy");
        BufferedImage rack = ImageIO.read(RACK.toFile());
        Path thrice = folder.resolve("thrice.png");
        BufferedImage tall = new BufferedImage(1200, 1920, BufferedImage.TYPE_INT_RGB);
        for (int copy = 0; copy < 3; copy++) {
            tall.createGraphics().drawImage(rack, 0, 640 * copy, null);
        }
        ImageIO.write(tall, "png", thrice.toFile());
        photograph(me, "rack", thrice, "24 tiles");
        me.sees("r2 was read 3 times, but the game has only 2");
        me.press("Leave it out");
        assertThat(me.names(".doubts canvas")).hasSize(21);
        assertThat(me.text(".doubts")).doesNotContain("r2");
    }

    @Test
    void anOkeyRackGetsItsMeldsAndItsDiscardMarked() {
        Person me = visits.by(TOUCH);
        me.open("rummy&rules=okey");
        photograph(me, "rack", Path.of("../examples/photos/okey.jpg"), "15 tiles");
        me.press("Done");
        me.seesIn(".bar", "Tap the indicator");
        photograph(me, "table", RACK, "8 tiles");
        me.press("b4", "Indicator", "Done");
        me.seesIn(".bar", "Discard");
        me.sees("Tiles whose round labels match");
        me.hasInView(".marked .photo");
        me.press("Edit the tiles");
        me.hasField("indicator", "b4");
        me.hasField("seen", "r2 b7 k7 b10 o13 k11 o2");
        me.seesIn(".bar", "Discard");
        String discard = me.text(".bar strong").replaceAll("Discard (\\w+).*", "$1");
        assertThat(me.names(".marked .badge"))
                .contains(discard + " is the discard")
                .anyMatch(name -> name.contains("in meld"));
    }

    @Test
    void aFileThatCannotBeReadChangesNothing() throws IOException {
        Person me = visits.by(MOUSE);
        me.open("rummy&hand=r1+r2+r3&table=k1+k2+k3");
        me.upload("photo-table", Files.writeString(folder.resolve("<b>notes.jpg"), "r1 r2 r3"));
        me.sees("The file <b>notes.jpg is not a picture");
        me.upload("photo-rack", changed(RACK, pen -> pen.fillRect(0, 0, 1200, 640)));
        me.sees("No tiles were found");
        me.hasField("hand", "r1 r2 r3");
        me.hasField("table", "k1 k2 k3");
        me.open("rummy&rules=gin");
        assertThat(me.text("main")).doesNotContain("Photograph");
    }
}
