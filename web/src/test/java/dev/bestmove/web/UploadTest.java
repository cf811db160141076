package dev.bestmove.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;

/** Tests how uploads share the memory that the server sets aside for request bodies. */
class UploadTest {
    @Test
    void anUploadThatFindsNoRoomGivesUpWhatItHad() throws IOException {
        int size = 4 * RequestScheduler.SMALL_BYTES;
        Semaphore room = new Semaphore(size);
        try (Upload tooMuch = new Upload(room);
                Upload fitting = new Upload(room)) {
            tooMuch.read(new ByteArrayInputStream(new byte[2 * size]));
            fitting.read(new ByteArrayInputStream(new byte[size]));
            assertThat(List.of(tooMuch.isWhole(), tooMuch.isTooLarge(), fitting.isWhole()))
                    .containsExactly(false, false, true);
            assertThat(fitting.take()).hasSize(size);
        }
        assertThat(room.availablePermits()).isEqualTo(size);
    }
}
