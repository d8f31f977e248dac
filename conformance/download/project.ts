import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { unzipSync } from "fflate";
import { mavenProject } from "../../src/runner/java/maven.ts";
import type { Program } from "../../src/trace/program.ts";

/** A download, unpacked in a temporary folder. It needs Maven, and JAVA_HOME set to JDK 21 or later. */
export class Project {
  private readonly root = mkdtempSync(path.join(tmpdir(), "fluxlab-download-"));
  private readonly folder = path.join(this.root, "playground");
  private jvm?: ChildProcess;

  /** Unpacks a program over what is there. `port` is where the services are served. */
  async unpack(program: Program, port: number): Promise<void> {
    rmSync(path.join(this.folder, "src"), { recursive: true, force: true });
    for (const [name, bytes] of Object.entries(unzipSync(await mavenProject(program, port)))) {
      const file = path.join(this.root, name);
      mkdirSync(path.dirname(file), { recursive: true });
      writeFileSync(file, bytes);
    }
  }

  async maven(...args: string[]): Promise<void> {
    const run = promisify(execFile)("mvn", ["--quiet", "--batch-mode", ...args], {
      cwd: this.folder,
    });
    await run.catch(({ stdout }) => Promise.reject(new Error(stdout)));
  }

  /** Compiles with Maven, and notes the libraries for `start` and `recompile`. */
  build(): Promise<void> {
    return this.maven("compile", "dependency:build-classpath", "-Dmdep.outputFile=libraries.txt");
  }

  /** Compiles with javac alone, which is the quickest way there is from a command line. */
  async recompile(): Promise<void> {
    const sources = path.join(this.folder, "src/main/java/playground");
    const files = readdirSync(sources).map((name) => path.join(sources, name));
    const args = [
      "-parameters",
      "-proc:none",
      "-d",
      "target/classes",
      "-cp",
      this.classpath,
      ...files,
    ];
    await promisify(execFile)(tool("javac"), args, { cwd: this.folder });
  }

  /** Starts the program on a free port of 127.0.0.1, and gives the first line that matches. */
  async start(awaited: RegExp): Promise<RegExpExecArray> {
    const [, main] = /<start-class>(.*)</.exec(this.read("pom.xml"))!;
    const options = ["-XX:TieredStopAtLevel=1", "-Dserver.port=0", "-Dserver.address=127.0.0.1"];
    this.jvm = spawn(tool("java"), [...options, "-cp", this.classpath, main], {
      cwd: this.folder,
      stdio: ["ignore", "pipe", "ignore"],
      timeout: 120_000,
    });
    const output: string[] = [];
    for await (const line of createInterface({ input: this.jvm.stdout! })) {
      const match = awaited.exec(line);
      if (match) return match;
      output.push(line);
    }
    throw new Error(`The program never printed ${awaited}:\n${output.join("\n")}`);
  }

  /** Starts the program, and gives the body of its answer to a request. */
  async answerTo(target: string): Promise<string> {
    const [, port] = await this.start(/Tomcat started on port (\d+)/);
    return (await fetch(`http://127.0.0.1:${port}${target}`)).text();
  }

  async stop(): Promise<void> {
    if (this.jvm?.kill("SIGKILL")) await once(this.jvm, "exit");
    this.jvm = undefined;
  }

  async remove(): Promise<void> {
    await this.stop();
    rmSync(this.root, { recursive: true });
  }

  private get classpath(): string {
    return `target/classes${path.delimiter}${this.read("libraries.txt")}`;
  }

  private read(name: string): string {
    return readFileSync(path.join(this.folder, name), "utf8");
  }
}

function tool(name: string): string {
  if (!process.env.JAVA_HOME) throw new Error("Set JAVA_HOME to a JDK, version 21 or later.");
  return path.join(process.env.JAVA_HOME, "bin", name);
}
