package dev.bestmove.vision;

import dev.bestmove.core.InputException;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads the tiles in a picture.
 *
 * <ol>
 *   <li>{@link TileFinder} proposes places, each with a tile's size and direction.
 *   <li>{@link TileReader} reads a straightened crop of each place.
 *   <li>{@link Sieve} keeps the places that really have a tile.
 *   <li>{@link Inks} settles the colours of all the tiles together.
 *   <li>{@link Rows} groups the tiles. A row's direction then helps to tell a 6 from a 9.
 * </ol>
 *
 * No rule of any game is used, so a reading is never changed to make a meld legal.
 */
public final class TileScanner {
    /** The log-odds that a tile is the same way up as the rest of its row. One neighbour counts for half. */
    private static final double SAME_WAY_UP = 3.2;

    private TileScanner() {}

    /**
     * Returns the tiles in a picture, which may be none.
     *
     * @throws InputException if the picture is too blurred to read
     */
    public static Scan scan(Picture picture) {
        List<Sieve.Found> found = Sieve.tilesAmong(TileFinder.find(picture).stream()
                .map(place -> new Sieve.Found(TileReader.read(picture, place.frame()), place.logOdds()))
                .toList());
        List<Glance> glances = found.stream().map(Sieve.Found::glance).toList();
        List<Frame> outlines =
                glances.stream().map(tile -> outline(tile, glances)).toList();
        double[][] colours = Inks.settle(glances);
        List<List<Integer>> rows = Rows.of(outlines);
        List<List<SeenTile>> named = new ArrayList<>();
        for (List<Integer> row : rows) {
            named.add(row.stream()
                    .map(i -> named(found.get(i), faces(i, row, glances), colours[i], outlines.get(i), picture))
                    .toList());
        }
        long unsure =
                named.stream().flatMap(List::stream).filter(SeenTile::unsure).count();
        if (unsure * 3 >= found.size() && Blur.spoils(picture)) {
            throw InputException.invalid(
                    (found.isEmpty() ? "no tiles were found, and the photograph may be" : "the photograph is")
                            + " too blurred to read; hold the camera still, let it focus, and take another");
        }
        return new Scan(
                (int) Math.round(picture.width * picture.reduction),
                (int) Math.round(picture.height * picture.reduction),
                named,
                gaps(rows, outlines));
    }

    /** A round joker says little about its direction, so a joker that lies beside a numeral takes that tile's. */
    private static Frame outline(Glance tile, List<Glance> all) {
        for (Glance other : tile.face() == Glance.JOKER ? all : List.<Glance>of()) {
            Point offset = other.frame.offsetOf(tile.frame.centre());
            if (other.face() != Glance.JOKER
                    && Math.abs(Math.abs(offset.x()) - 1) < 0.2
                    && Math.abs(offset.y()) < 0.2) {
                return new Frame(tile.frame.centre(), other.frame.across(), other.frame.down()).movedDown(other.drop);
            }
        }
        return tile.outline();
    }

    /** Returns the chance of each face, given that there is a tile, and given which way up its row is. */
    private static double[] faces(int own, List<Integer> row, List<Glance> glances) {
        Glance tile = glances.get(own);
        double others = 0;
        for (int other : row) {
            if (other != own) {
                Glance neighbour = glances.get(other);
                others += Chances.within(SAME_WAY_UP / 2, neighbour.upright())
                        * (neighbour.frame.down().dot(tile.frame.down()) > 0 ? 1 : -1);
            }
        }
        double upright = Chances.fromLogOdds(tile.upright() + Chances.within(SAME_WAY_UP, others));
        double[] faces = tile.faces.clone();
        faces[Glance.NO_TILE] = 0;
        faces[6] = upright * tile.faces[6] + (1 - upright) * tile.faces[9];
        faces[9] = upright * tile.faces[9] + (1 - upright) * tile.faces[6];
        return Chances.normalised(faces);
    }

    private static SeenTile named(Sieve.Found found, double[] faces, double[] colours, Frame outline, Picture picture) {
        int face = Chances.likeliest(faces);
        int colour = Chances.likeliest(colours);
        double colourChance = face == Glance.JOKER ? 1 : colours[colour];
        String runnerUp = found.presence() < Math.min(faces[face], colourChance)
                ? ""
                : colourChance < faces[face]
                        ? name(face, Chances.likeliest(colours, colour))
                        : name(Chances.likeliest(faces, face), colour);
        return new SeenTile(
                name(face, colour),
                runnerUp,
                found.presence() * faces[face] * colourChance,
                outline.scaled(picture.reduction).corners(),
                isCutOff(found.glance().frame, picture));
    }

    private static String name(int face, int colour) {
        return face == Glance.JOKER ? "J" : Inks.LETTERS.charAt(colour) + String.valueOf(face);
    }

    /** A 12 whose first digit is outside the picture looks just like a 2. */
    private static boolean isCutOff(Frame frame, Picture picture) {
        Frame numeral = new Frame(frame.centre(), frame.step(0.8, 0), frame.step(0, 0.25));
        return numeral.corners().stream()
                .anyMatch(it -> it.x() < 0 || it.y() < 0 || it.x() > picture.width || it.y() > picture.height);
    }

    private static List<Scan.Gap> gaps(List<List<Integer>> rows, List<Frame> outlines) {
        List<Scan.Gap> gaps = new ArrayList<>();
        for (int left = 0; left < rows.size(); left++) {
            Frame last = outlines.get(rows.get(left).get(rows.get(left).size() - 1));
            for (int right = 0; right < rows.size(); right++) {
                if (right != left
                        && Rows.leaveGap(last, outlines.get(rows.get(right).get(0)))) {
                    gaps.add(new Scan.Gap(left, right));
                }
            }
        }
        return gaps;
    }
}
