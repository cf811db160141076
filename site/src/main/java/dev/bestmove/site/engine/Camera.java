package dev.bestmove.site.engine;

import dev.bestmove.core.InputException;
import dev.bestmove.vision.Picture;
import dev.bestmove.vision.TileScanner;
import org.teavm.jso.JSExport;
import org.teavm.jso.typedarrays.Int32Array;

/**
 * The entry point of a second WebAssembly module, which holds the vision code and its weights. It is separate so that
 * only visitors who take a photograph download it. {@code camera.js} calls it.
 */
public final class Camera {
    private Camera() {}

    /**
     * Reads a picture, and returns the result in the form that {@link ScanText} explains.
     *
     * @param rgba a canvas's pixels, with red in the lowest byte
     * @param reduction how many of the file's pixels lie along one of these
     */
    @JSExport
    public static String scan(Int32Array rgba, int width, int height, double reduction) {
        int[] pixels = rgba.copyToJavaArray();
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = (pixels[i] & 0xff) << 16 | pixels[i] & 0xff00 | pixels[i] >> 16 & 0xff;
        }
        try {
            return ScanText.of(TileScanner.scan(new Picture(width, height, pixels, reduction)));
        } catch (InputException e) {
            return "invalid " + e.getMessage();
        }
    }
}
