package fluxlab.conformance;

import io.netty.resolver.AbstractAddressResolver;
import io.netty.resolver.AddressResolver;
import io.netty.resolver.AddressResolverGroup;
import io.netty.util.concurrent.EventExecutor;
import io.netty.util.concurrent.Promise;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Map;

/** Sends each mocked host to its port on loopback. No other name resolves, but for localhost. */
public final class Loopback {
    private static final AddressResolverGroup<InetSocketAddress> RESOLVERS = new AddressResolverGroup<>() {
        @Override
        protected AddressResolver<InetSocketAddress> newResolver(EventExecutor executor) {
            return new NettyResolver(executor);
        }
    };

    private static volatile Map<String, Integer> ports = Map.of();

    static void route(Map<String, Integer> portsByHost) {
        ports = portsByHost;
        ProxySelector.setDefault(new JdkRoutes());
    }

    /** Stands in for Reactor Netty's DNS client. */
    public static AddressResolverGroup<?> resolvers() {
        return RESOLVERS;
    }

    private static InetSocketAddress locate(InetSocketAddress address) throws UnknownHostException {
        String host = address.getHostString();
        Integer port = host.equals("localhost") ? Integer.valueOf(address.getPort()) : ports.get(host);
        if (port == null) throw new UnknownHostException("Failed to resolve '" + host + "'");
        return new InetSocketAddress(InetAddress.getByAddress(host, new byte[] {127, 0, 0, 1}), port);
    }

    private static final class NettyResolver extends AbstractAddressResolver<InetSocketAddress> {
        NettyResolver(EventExecutor executor) {
            super(executor, InetSocketAddress.class);
        }

        @Override
        protected boolean doIsResolved(InetSocketAddress address) {
            return !address.isUnresolved() && address.getAddress().isLoopbackAddress();
        }

        @Override
        protected void doResolve(InetSocketAddress address, Promise<InetSocketAddress> result) throws UnknownHostException {
            result.setSuccess(locate(address));
        }

        @Override
        protected void doResolveAll(InetSocketAddress address, Promise<List<InetSocketAddress>> result) throws UnknownHostException {
            result.setSuccess(List.of(locate(address)));
        }
    }

    /** The JDK's clients cannot be given another port for a host, so they use the server as a proxy. */
    private static final class JdkRoutes extends ProxySelector {
        @Override
        public List<Proxy> select(URI uri) {
            Integer port = ports.get(uri.getHost());
            if (port == null) return List.of(Proxy.NO_PROXY);
            return List.of(new Proxy(Proxy.Type.HTTP, new InetSocketAddress(InetAddress.getLoopbackAddress(), port)));
        }

        @Override
        public void connectFailed(URI uri, SocketAddress address, IOException error) {}
    }
}
