package dev.bestmove.web;

import io.javalin.http.Context;
import java.io.IOException;
import java.net.SocketException;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;

/** Detects that the client of a request has closed its connection, so that the request's search can be cancelled. */
final class ClientConnection {
    private ClientConnection() {}

    /**
     * Returns whether the client has disconnected. The server does not read from a connection while it handles a
     * request, so it would otherwise notice only when it writes the reply. A socket that is ready for reading but has
     * no bytes has been closed. This test consumes no bytes.
     */
    static boolean hasLeft(Context request) {
        Object transport = ServletContextRequest.getServletContextRequest(request.req())
                .getConnectionMetaData()
                .getConnection()
                .getEndPoint()
                .getTransport();
        if (!(transport instanceof SocketChannel socket)) {
            return false;
        }
        if (!socket.isOpen()) {
            return true;
        }
        try (Selector selector = Selector.open()) {
            socket.register(selector, SelectionKey.OP_READ);
            return selector.selectNow() > 0 && socket.socket().getInputStream().available() == 0;
        } catch (ClosedChannelException | SocketException closed) {
            return true;
        } catch (IOException cannotLook) {
            return false;
        }
    }
}
