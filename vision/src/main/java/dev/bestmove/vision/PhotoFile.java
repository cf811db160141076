package dev.bestmove.vision;

import com.drew.imaging.FileType;
import com.drew.imaging.FileTypeDetector;
import com.drew.imaging.ImageMetadataReader;
import com.drew.imaging.ImageProcessingException;
import com.drew.metadata.exif.ExifIFD0Directory;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Decodes JPEG and PNG files with the JDK. On the static site, the browser does this instead. */
public final class PhotoFile {
    private static final long MAX_PIXELS = 120_000_000;
    private static final int MAX_SIDE = 30_000;
    /** A larger photograph is thinned out while it is decoded, so that it never fills the heap. */
    private static final int KEPT_PIXELS = 6_000_000;

    private PhotoFile() {}

    /**
     * Returns the picture in a file, turned the way up that the camera recorded.
     *
     * @throws InputException if the file is not a whole JPEG or PNG image, or has too many pixels
     */
    public static Picture decode(byte[] file) {
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
            ImageReader reader =
                    ImageIO.getImageReadersByFormatName(format(file)).next();
            try {
                reader.setInput(in, true, true);
                return read(reader, orientation(file));
            } finally {
                reader.dispose();
            }
        } catch (InputException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            // The JDK's decoders throw many kinds of exception for a damaged file.
            throw damaged();
        }
    }

    private static InputException damaged() {
        return InputException.invalid("the picture is damaged or incomplete; copy it again, or save it as a new JPEG");
    }

    private static String format(byte[] file) throws IOException {
        FileType type =
                file.length == 0 ? FileType.Unknown : FileTypeDetector.detectFileType(new ByteArrayInputStream(file));
        return switch (type) {
            case Jpeg -> "jpeg";
            case Png -> "png";
            case Heif ->
                throw InputException.invalid("this is a HEIC picture, and only JPEG and PNG can be read; export it as"
                        + " JPEG, or on an iPhone choose Settings > Camera > Formats > Most Compatible");
            case Avif, Bmp, Gif, Tiff, WebP ->
                throw InputException.invalid("this picture is in the " + type.getName()
                        + " format, and only JPEG and PNG can be read; export it as JPEG");
            default -> throw InputException.invalid("this is not a picture; expected a JPEG or PNG file");
        };
    }

    /** Returns the Exif orientation, from 1 to 8. A file without a readable one is taken as it is stored. */
    private static int orientation(byte[] file) {
        try {
            ExifIFD0Directory exif = ImageMetadataReader.readMetadata(new ByteArrayInputStream(file))
                    .getFirstDirectoryOfType(ExifIFD0Directory.class);
            Integer value = exif == null ? null : exif.getInteger(ExifIFD0Directory.TAG_ORIENTATION);
            return Objects.requireNonNullElse(value, 1);
        } catch (ImageProcessingException | IOException unreadable) {
            return 1;
        }
    }

    private static Picture read(ImageReader reader, int orientation) throws IOException {
        long pixels = (long) reader.getWidth(0) * reader.getHeight(0);
        if (pixels > MAX_PIXELS) {
            throw InputException.limit("the picture has " + pixels / 1_000_000 + " megapixels, and the limit is "
                    + MAX_PIXELS / 1_000_000 + "; scale it down, or take it at a lower resolution");
        }
        int side = Math.max(reader.getWidth(0), reader.getHeight(0));
        if (side > MAX_SIDE) {
            throw InputException.limit("the picture has a side of " + Words.number(side) + " pixels, and the limit is "
                    + Words.number(MAX_SIDE));
        }
        int step = (int) Math.ceil(Math.sqrt((double) pixels / KEPT_PIXELS));
        ImageReadParam thinned = reader.getDefaultReadParam();
        thinned.setSourceSubsampling(step, step, 0, 0);
        // The decoder only warns of a file that ends early, and fills the rest with grey. Tiles would be missing.
        boolean[] truncated = {false};
        reader.addIIOReadWarningListener((source, warning) -> truncated[0] |= warning.contains("remature end"));
        BufferedImage image = reader.read(0, thinned);
        if (truncated[0]) {
            throw damaged();
        }
        return upright(image, orientation, step);
    }

    private static Picture upright(BufferedImage image, int orientation, int step) {
        boolean transposed = orientation >= 5 && orientation <= 8;
        boolean reversedRows = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
        boolean reversedColumns = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
        int width = image.getWidth();
        int height = image.getHeight();
        int[] pixels = new int[width * height];
        int[] row = new int[width];
        for (int y = 0; y < height; y++) {
            image.getRGB(0, reversedColumns ? height - 1 - y : y, width, 1, row, 0, width);
            for (int x = 0; x < width; x++) {
                pixels[transposed ? x * height + y : y * width + x] = row[reversedRows ? width - 1 - x : x];
            }
        }
        return new Picture(transposed ? height : width, transposed ? width : height, pixels, step);
    }

    /** Returns a picture as a JPEG file, which has none of the original's notes, such as where it was taken. */
    public static byte[] encode(Picture picture) {
        BufferedImage image = new BufferedImage(picture.width, picture.height, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, picture.width, picture.height, picture.pixels(), 0, picture.width);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(file)) {
            ImageIO.write(image, "jpeg", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file.toByteArray();
    }
}
