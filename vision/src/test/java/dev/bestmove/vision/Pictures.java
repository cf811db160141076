package dev.bestmove.vision;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.image.AffineTransformOp;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;

/** Makes the tests' photographs from the rendered examples. */
final class Pictures {
    static final String TABLE = "r3 r4 r5 r6 r7 | k10 r10 o10 | o4 o5 o6 | b11 b12 b13 | k1 b1 r1 o1 | k5 k6 J k8 k9"
            + " | b2 b3 b4 b5 b6 | r12 k12 o12 | o7 o8 o9 | k13 r13 o13 | b8 r8 k8 | r9 r10 r11 | k2 k3 k4 | b9 k9 o9 r9";
    static final String RACK = "r2 b7 k7 b10 | o13 k11 | o2 b4";

    private Pictures() {}

    static BufferedImage example(String name) throws IOException {
        return ImageIO.read(new File("../examples/photos/" + name + ".jpg"));
    }

    /** Returns a picture that is scaled, and turned about its middle, on a grey canvas of the given size. */
    static BufferedImage placed(BufferedImage image, int width, int height, double scale, double degrees) {
        BufferedImage canvas = new BufferedImage(width, height, BufferedImage.TYPE_3BYTE_BGR);
        AffineTransform transform = AffineTransform.getTranslateInstance(width / 2.0, height / 2.0);
        transform.rotate(Math.toRadians(degrees));
        transform.scale(scale, scale);
        transform.translate(-image.getWidth() / 2.0, -image.getHeight() / 2.0);
        Graphics2D pen = canvas.createGraphics();
        pen.setColor(Color.GRAY);
        pen.fillRect(0, 0, width, height);
        pen.setRenderingHints(new AffineTransformOp(transform, AffineTransformOp.TYPE_BILINEAR).getRenderingHints());
        pen.drawImage(image, transform, null);
        return canvas;
    }

    static byte[] file(BufferedImage image, String format) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(image, format, file);
        return file.toByteArray();
    }

    /** Returns a JPEG file with an Exif orientation in place of its JFIF header, as a phone writes it. */
    static byte[] oriented(byte[] jpeg, int orientation) {
        byte[] exif = HexFormat.of()
                .parseHex("ffd8ffe10022457869660000" + "4d4d002a00000008" + "0001" + "011200030000000100" + "0"
                        + orientation + "0000" + "00000000");
        int header = 20;
        return ByteBuffer.allocate(exif.length + jpeg.length - header)
                .put(exif)
                .put(jpeg, header, jpeg.length - header)
                .array();
    }

    static Scan scan(BufferedImage image) {
        int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        return TileScanner.scan(new Picture(image.getWidth(), image.getHeight(), pixels, 1));
    }

    static String text(Scan scan) {
        return scan.rows().stream()
                .map(row -> row.stream().map(SeenTile::name).collect(Collectors.joining(" ")))
                .collect(Collectors.joining(" | "));
    }
}
