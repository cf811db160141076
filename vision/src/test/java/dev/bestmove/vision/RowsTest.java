package dev.bestmove.vision;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RowsTest {
    private static Frame tile(double x, double y, double angle) {
        Point across = new Point(Math.cos(angle), Math.sin(angle));
        return new Frame(new Point(x, y), across, new Point(-across.y(), across.x()).times(1.4));
    }

    /** The rows are laid out first, and then seen through a random slant and turn, with the tiles in any order. */
    @Property(tries = 300, seed = "1")
    void untidyRowsAreFoundFromAnyViewpoint(@ForAll long seed) {
        Random random = new Random(seed);
        Frame view = tile(0, 0, random.nextDouble() * 7);
        Frame slanted = new Frame(view.centre(), view.step(40, 0), view.step(random.nextDouble() * 10, 20));
        List<List<Frame>> rows = new ArrayList<>();
        for (int line = 0; line < 4; line++) {
            for (double x = random.nextDouble(); x < 12; x += 0.7 + random.nextDouble()) {
                List<Frame> row = new ArrayList<>();
                for (int left = 1 + random.nextInt(5); left > 0; left--, x += 1 + random.nextDouble() * 0.2) {
                    Frame flat = tile(x, line * 1.5 + random.nextDouble() * 0.2, (random.nextDouble() - 0.5) * 0.15);
                    row.add(new Frame(
                            seen(flat.centre(), slanted), seen(flat.across(), slanted), seen(flat.down(), slanted)));
                }
                rows.add(row);
            }
        }
        List<Frame> tiles = new ArrayList<>(rows.stream().flatMap(List::stream).toList());
        Collections.shuffle(tiles, random);
        assertThat(Rows.of(tiles).stream()
                        .map(row -> row.stream().map(tiles::get).toList()))
                .containsExactlyInAnyOrderElementsOf(rows);
    }

    private static Point seen(Point point, Frame view) {
        return view.step(point.x(), point.y());
    }

    @Example
    void aNarrowSpaceEndsARowOnlyIfTheOtherSpacesAreEven() {
        for (double untidiness : new double[] {0, 0.15}) {
            List<Frame> tiles = new ArrayList<>();
            for (int i = 0; i < 12; i++) {
                tiles.add(tile(i * 1.08 + (i < 7 ? 0 : 0.25) + i % 2 * untidiness / 2, 0, 0));
            }
            assertThat(Rows.of(tiles)).hasSize(untidiness == 0 ? 2 : 1);
        }
    }

    @Example
    void aTileThatLiesUpsideDownStaysInItsRow() {
        assertThat(Rows.of(List.of(tile(2, 0, 0), tile(0, 0, Math.PI), tile(1, 0, 0))))
                .containsExactly(List.of(1, 2, 0));
    }

    @Example
    void aTileAtRightAnglesDoesNot() {
        assertThat(Rows.of(List.of(tile(0, 0, 0), tile(1, 0, 0), tile(2.2, 0, Math.PI / 2))))
                .hasSize(2);
    }

    @Example
    void aRingOfTilesIsOneRow() {
        List<Frame> ring = new ArrayList<>();
        for (int i = 0; i < 24; i++) {
            double angle = i * Math.PI / 12;
            ring.add(tile(4.5 * Math.sin(angle), -4.5 * Math.cos(angle), angle));
        }
        assertThat(Rows.of(ring))
                .singleElement()
                .satisfies(row -> assertThat(row).hasSize(24));
    }

    @Example
    void aGapIsRoomForOneTileToTheRight() {
        assertThat(List.of(1.1, 2.0, 3.0, -2.0).stream().map(x -> Rows.leaveGap(tile(0, 0, 0), tile(x, 0, 0))))
                .containsExactly(false, true, false, false);
    }
}
