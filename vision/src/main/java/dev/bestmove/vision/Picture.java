package dev.bestmove.vision;

import org.jspecify.annotations.Nullable;

/** A decoded photograph, the right way up. It may have fewer pixels than its file has. */
public final class Picture {
    final int width;
    final int height;
    /** How many of the file's pixels lie along one of these. */
    final double reduction;

    private final int[] pixels;
    private @Nullable Picture half;

    /**
     * Creates a picture, which keeps the array.
     *
     * @param pixels the rows from the top, with each pixel as 0xRRGGBB; the highest byte is ignored
     * @param reduction how many of the file's pixels lie along one of these
     */
    public Picture(int width, int height, int[] pixels, double reduction) {
        if (width < 1 || height < 1 || pixels.length != (long) width * height) {
            throw new IllegalArgumentException(pixels.length + " pixels are not " + width + " by " + height);
        }
        this.width = width;
        this.height = height;
        this.pixels = pixels;
        this.reduction = reduction;
    }

    int[] pixels() {
        return pixels;
    }

    /** Returns this picture at half the size, with each pixel the mean of four. */
    Picture half() {
        if (half == null) {
            int[] means = new int[(width / 2) * (height / 2)];
            for (int y = 0, to = 0; y < height / 2; y++) {
                for (int from = 2 * y * width, end = to + width / 2; to < end; from += 2) {
                    int a = pixels[from];
                    int b = pixels[from + 1];
                    int c = pixels[from + width];
                    int d = pixels[from + width + 1];
                    int redAndBlue = (a & 0xff00ff) + (b & 0xff00ff) + (c & 0xff00ff) + (d & 0xff00ff) + 0x020002;
                    int green = (a & 0xff00) + (b & 0xff00) + (c & 0xff00) + (d & 0xff00) + 0x0200;
                    means[to++] = redAndBlue >> 2 & 0xff00ff | green >> 2 & 0xff00;
                }
            }
            half = new Picture(width / 2, height / 2, means, reduction * 2);
        }
        return half;
    }

    /**
     * Resamples a parallelogram as a grid of red, green and blue values from 0 to 255. Beyond the picture's edge, the
     * nearest pixel is repeated.
     */
    FeatureMap sample(Frame area, int columns, int rows) {
        Point right = area.across().times(1.0 / columns);
        Point down = area.down().times(1.0 / rows);
        if (Math.abs(right.cross(down)) > 2.25 && Math.min(width, height) >= 2) {
            // Interpolation would skip pixels, and turn fine patterns into false coarse ones.
            return half().sample(area.scaled(0.5), columns, rows);
        }
        Point first = area.centre().plus(area.step(0.5 / columns - 0.5, 0.5 / rows - 0.5));
        FeatureMap grid = new FeatureMap(columns, rows, 3);
        for (int row = 0; row < rows; row++) {
            double x = first.x() + row * down.x() - 0.5;
            double y = first.y() + row * down.y() - 0.5;
            for (int column = 0; column < columns; column++) {
                interpolate(x + column * right.x(), y + column * right.y(), grid.values, grid.at(column, row));
            }
        }
        return grid;
    }

    private void interpolate(double x, double y, float[] colours, int at) {
        double insideX = x > 0 ? Math.min(x, width - 1) : 0;
        double insideY = y > 0 ? Math.min(y, height - 1) : 0;
        int left = (int) insideX;
        int top = (int) insideY;
        float right = (float) (insideX - left);
        float down = (float) (insideY - top);
        int upper = top * width + left;
        int lower = down > 0 ? upper + width : upper;
        int next = right > 0 ? 1 : 0;
        int a = pixels[upper];
        int b = pixels[upper + next];
        int c = pixels[lower];
        int d = pixels[lower + next];
        for (int shift = 16; shift >= 0; shift -= 8) {
            float above = (a >> shift & 0xff) * (1 - right) + (b >> shift & 0xff) * right;
            float below = (c >> shift & 0xff) * (1 - right) + (d >> shift & 0xff) * right;
            colours[at++] = above + (below - above) * down;
        }
    }

    /** Returns the whole picture with about so many pixels, as {@link #sample} does. */
    FeatureMap resized(int area) {
        double scale = Math.sqrt((double) area / width / height);
        Frame whole = new Frame(new Point(width / 2.0, height / 2.0), new Point(width, 0), new Point(0, height));
        return sample(whole, side(width * scale, area), side(height * scale, area));
    }

    private static int side(double pixels, int area) {
        return (int) Math.max(1, Math.min(area, Math.round(pixels)));
    }
}
