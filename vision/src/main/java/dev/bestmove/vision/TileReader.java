package dev.bestmove.vision;

/**
 * Reads one tile from a straightened crop of it. The network's outputs are, in order: 15 for the face, 5 for the
 * colour, 4 for how the crop is turned, 3 for the ink, and 7 for the frame. Those seven are corrections to the frame's
 * three vectors, in tile widths and heights, and then the {@link Glance#drop}. The ink is only an aid to
 * training.
 */
final class TileReader {
    private static final int COLUMNS = 40;
    private static final int ROWS = 56;
    /** How many tile widths and heights a crop spans. */
    private static final Point SPAN = new Point(1.2, 1.12);

    private static final int COLOURS = Glance.FACES;
    private static final int TURNS = COLOURS + 5;
    private static final int FRAME = TURNS + 4 + 3;
    /** The outputs for the frame are this many times their meaning. */
    private static final double FRAME_SCALE = 4;

    private static final int MAX_GLANCES = 3;
    private static final double SURE = 0.95;

    private static final Network NETWORK = new Network(Network.weights("reader"));

    private TileReader() {}

    /** Reads the tile near a frame. While the reading is unsure, it corrects the frame and looks again. */
    static Glance read(Picture picture, Frame frame) {
        Glance glance = glance(picture, frame);
        for (int count = 1; count < MAX_GLANCES && glance.faces[Glance.NO_TILE] < SURE; count++) {
            if (glance.turns[0] > SURE && glance.faces[glance.face()] > SURE) {
                break;
            }
            glance = glance(picture, glance.frame.turned(Chances.likeliest(glance.turns)));
        }
        return glance;
    }

    private static Glance glance(Picture picture, Frame frame) {
        Frame area = new Frame(frame.centre(), frame.step(SPAN.x(), 0), frame.step(0, SPAN.y()));
        FeatureMap crop = picture.sample(area, COLUMNS, ROWS);
        float sum = 0;
        for (float value : crop.values) {
            sum += value;
        }
        float brightness = sum / crop.values.length + 8;
        Shades shades = Shades.of(crop);
        for (int i = 0; i < crop.values.length; i++) {
            crop.values[i] = crop.values[i] / brightness - 1;
        }
        float[] outputs = NETWORK.apply(crop).values;
        double[] turns = Network.softmax(outputs, TURNS, 4);
        return new Glance(
                // The network was taught to correct only a frame that is the right way up.
                Chances.likeliest(turns) == 0 ? corrected(frame, outputs) : frame,
                outputs[FRAME + 6] / FRAME_SCALE,
                Network.softmax(outputs, 0, Glance.FACES),
                Network.softmax(outputs, COLOURS, Inks.LETTERS.length()),
                turns,
                shades);
    }

    private static Frame corrected(Frame frame, float[] outputs) {
        Frame unit = frame.scaled(1 / FRAME_SCALE);
        return new Frame(
                frame.centre().plus(unit.step(outputs[FRAME], outputs[FRAME + 1])),
                frame.across().plus(unit.step(outputs[FRAME + 2], outputs[FRAME + 3])),
                frame.down().plus(unit.step(outputs[FRAME + 4], outputs[FRAME + 5])));
    }
}
