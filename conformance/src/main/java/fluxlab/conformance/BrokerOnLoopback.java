package fluxlab.conformance;

import java.lang.instrument.ClassFileTransformer;
import java.security.ProtectionDomain;
import org.springframework.asm.ClassReader;
import org.springframework.asm.ClassVisitor;
import org.springframework.asm.ClassWriter;
import org.springframework.asm.MethodVisitor;
import org.springframework.asm.Opcodes;

/** Kafka's test kit listens on every interface, whatever it is told. This keeps it to 127.0.0.1. */
final class BrokerOnLoopback implements ClassFileTransformer {
    @Override
    public byte[] transform(ClassLoader loader, String name, Class<?> redefined, ProtectionDomain domain, byte[] bytes) {
        if (!"org/apache/kafka/common/test/PreboundSocketFactoryManager".equals(name)) return null;
        var writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        new ClassReader(bytes).accept(new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public MethodVisitor visitMethod(int access, String method, String descriptor, String signature, String[] thrown) {
                return new AddHost(super.visitMethod(access, method, descriptor, signature, thrown));
            }
        }, 0);
        return writer.toByteArray();
    }

    private static final class AddHost extends MethodVisitor {
        AddHost(MethodVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String method, String descriptor, boolean isInterface) {
            boolean isPortAlone = owner.equals("java/net/InetSocketAddress") && descriptor.equals("(I)V");
            if (isPortAlone) {
                super.visitLdcInsn("127.0.0.1");
                super.visitInsn(Opcodes.SWAP);
            }
            super.visitMethodInsn(opcode, owner, method, isPortAlone ? "(Ljava/lang/String;I)V" : descriptor, isInterface);
        }
    }
}
