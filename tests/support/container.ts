import { once } from 'node:events';
import { chmod, mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { parse } from 'yaml';

export interface Job {
  readonly workspace: string;
  readonly runnerTemp: string;
  /** As on the host. Paths under the two folders are rewritten for the container. */
  readonly env: Record<string, string>;
}

export interface ContainerRun {
  readonly exitCode: number;
  /** Both streams, as the job's log would show them. */
  readonly output: string;
  /** How often the stand-in for Docker's socket was connected to. */
  readonly dockerConnections: number;
}

interface ActionMetadata {
  readonly inputs: Record<string, unknown>;
  readonly runs: { readonly args: string[] };
}

interface SeccompRule {
  readonly names: readonly string[];
}

type Mount = readonly [host: string, container: string];

/** Under the tests' own time limit, so that no container outlives its test. */
const TIMEOUT_SECONDS = 280;

const DOCKER_CAPABILITIES =
  'CHOWN,DAC_OVERRIDE,FSETID,FOWNER,MKNOD,NET_RAW,SETGID,SETUID,SETFCAP,SETPCAP,NET_BIND_SERVICE,SYS_CHROOT,KILL,AUDIT_WRITE';

/** Podman's profile allows these. Docker's refuses them to a container with default capabilities. */
const REFUSED_BY_DOCKER = [
  ...['unshare', 'setns', 'pivot_root', 'keyctl', 'pidfd_getfd', 'reboot', 'syslog'],
  ...['mount', 'mount_setattr', 'move_mount', 'open_tree', 'umount', 'umount2'],
  ...['fsconfig', 'fsmount', 'fsopen', 'fspick'],
];
const NAMESPACE_FLAGS = 0x7e020000;
const EPERM = 1;
const ENOSYS = 38;

/** Runs the image that CODECRAFT_IMAGE names, as GitHub's runner runs a Docker action. */
export async function runActionInContainer(job: Job): Promise<ContainerRun> {
  const metadata = await readFile(new URL('../../action.yml', import.meta.url), 'utf8');
  const { inputs, runs }: ActionMetadata = parse(metadata);
  // The runner passes every declared input, and those that a workflow leaves out are blank.
  const blanks = Object.keys(inputs).map((name) => [`INPUT_${name.toUpperCase()}`, '']);
  return run({ ...job, env: { ...Object.fromEntries(blanks), ...job.env } }, [], runs.args);
}

/** The same container, with another program in place of the Action. */
export function runProgramInContainer(job: Job, program: string, args: readonly string[]) {
  return run(job, ['--entrypoint', program], args);
}

async function run(job: Job, options: string[], args: readonly string[]): Promise<ContainerRun> {
  const image = process.env.CODECRAFT_IMAGE;
  if (!image) throw new Error('Set CODECRAFT_IMAGE to an image made by .ci/build-image.sh.');

  const mounts = runnerMounts(job);
  for (const [folder] of mounts) await mkdir(folder, { recursive: true });
  const env = containerEnvironment(job, mounts);

  const scratch = await mkdtemp(join(tmpdir(), 'codecraft-container-'));
  const docker = await listenAsDocker(join(scratch, 'docker.sock'));
  try {
    const command = [
      ...['--runtime', 'runc', 'run', '--rm', '--pull=never', '--http-proxy=false'],
      ...['--network=host', '--workdir=/github/workspace', `--timeout=${TIMEOUT_SECONDS}`],
      ...(await confinement(scratch)),
      ...[...mounts, docker.mount].map((mount) => `--volume=${mount.join(':')}`),
      // Names only: any process can read another's arguments.
      ...Object.keys(env).map((name) => `--env=${name}`),
      ...options,
    ];
    const result = await execa('podman', [...command, image, ...args], {
      env,
      stdin: 'ignore',
      all: true,
      reject: false,
    });
    // 125 is podman's own failure, which no test should take for the Action's.
    if (result.exitCode === undefined || result.exitCode === 125) throw result;
    return {
      exitCode: result.exitCode,
      output: result.all,
      dockerConnections: docker.connections(),
    };
  } finally {
    docker.close();
    await rm(scratch, { recursive: true, force: true });
  }
}

/** A folder comes before any that holds it, so the first match is the nearest. */
function runnerMounts({ workspace, runnerTemp }: Job): Mount[] {
  return [
    [workspace, '/github/workspace'],
    [join(runnerTemp, '_github_home'), '/github/home'],
    [join(runnerTemp, '_github_workflow'), '/github/workflow'],
    [join(runnerTemp, '_runner_file_commands'), '/github/file_commands'],
    [runnerTemp, '/github/runner_temp'],
  ];
}

function containerEnvironment(job: Job, mounts: readonly Mount[]): Record<string, string> {
  const onHost = {
    GITHUB_WORKSPACE: job.workspace,
    RUNNER_TEMP: job.runnerTemp,
    ...job.env,
    HOME: join(job.runnerTemp, '_github_home'),
    GITHUB_ACTIONS: 'true',
    CI: 'true',
  };
  const entries = Object.entries(onHost).map(([name, value]) => {
    const mount = mounts.find(([host]) => value === host || value.startsWith(`${host}/`));
    return [name, mount ? mount[1] + value.slice(mount[0].length) : value];
  });
  return Object.fromEntries(entries);
}

async function listenAsDocker(path: string) {
  let connections = 0;
  const server = createServer((socket) => {
    connections += 1;
    socket.destroy();
  });
  await once(server.listen(path), 'listening');
  await chmod(path, 0o660);
  const mount: Mount = [path, '/var/run/docker.sock'];
  return { mount, connections: () => connections, close: () => server.close() };
}

async function confinement(scratch: string): Promise<string[]> {
  const profile = join(scratch, 'seccomp.json');
  await writeFile(profile, JSON.stringify(await dockerLikeProfile()));
  // Podman's default limits may be higher than this machine lets a process ask for.
  const { stdout: openFiles } = await execa('sh', ['-c', 'ulimit -Hn']);
  return [
    '--cap-drop=all',
    `--cap-add=${DOCKER_CAPABILITIES}`,
    `--security-opt=seccomp=${profile}`,
    `--ulimit=nofile=${openFiles}:${openFiles}`,
    '--ulimit=nproc=4096:4096',
  ];
}

/** Podman's own profile, less every way to a new namespace or mount. */
async function dockerLikeProfile() {
  const profile = JSON.parse(await readFile('/usr/share/containers/seccomp.json', 'utf8'));
  const replaced = [...REFUSED_BY_DOCKER, 'clone', 'clone3'];
  const kept = profile.syscalls
    .map((rule: SeccompRule) => ({
      ...rule,
      names: rule.names.filter((name) => !replaced.includes(name)),
    }))
    .filter((rule: SeccompRule) => rule.names.length > 0);
  const withoutNamespaces = { index: 0, op: 'SCMP_CMP_MASKED_EQ', value: NAMESPACE_FLAGS };
  return {
    ...profile,
    defaultErrno: 'EPERM',
    defaultErrnoRet: EPERM,
    syscalls: [
      ...kept,
      { names: ['clone'], action: 'SCMP_ACT_ALLOW', args: [withoutNamespaces] },
      // A filter cannot read clone3's flags. This answer makes libc fall back to clone.
      { names: ['clone3'], action: 'SCMP_ACT_ERRNO', errnoRet: ENOSYS },
    ],
  };
}
