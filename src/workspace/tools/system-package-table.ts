/** A program or a C library that projects expect of the system, and where conda-forge has it. */
export interface SystemPackageRow {
  /** Matches the names of the Debian packages that provide it. */
  readonly debian: RegExp;
  readonly conda: readonly string[];
  /** The system has it if it has all of these on PATH. Each is also a name for the row. */
  readonly programs?: readonly string[];
  /** For a library: the system has it if it has this file in a folder of headers or libraries. */
  readonly file?: string;
  /** It is large and needed only to compile, so it waits until a build asks for it. */
  readonly isForBuilds?: boolean;
}

function program(name: string, conda = name, debian = name): SystemPackageRow {
  return { debian: new RegExp(`^(${debian})$`), conda: [conda], programs: [name] };
}

function headers(debian: RegExp, file: string, ...conda: string[]): SystemPackageRow {
  return { debian, file, conda, isForBuilds: true };
}

export const SYSTEM_PACKAGES: readonly SystemPackageRow[] = [
  {
    debian: /^(build-essential|(gcc|g\+\+)(-\d+)?|libc6?-dev|binutils)$/,
    // Version 15 compiles C23 by default, which much older code is not.
    conda: ['gcc=13', 'gxx=13', 'binutils'],
    programs: ['cc', 'gcc', 'c++', 'g++'],
    isForBuilds: true,
  },
  program('make', 'make', 'make|build-essential'),
  program('curl'),
  program('wget'),
  program('jq'),
  program('unzip'),
  program('zip'),
  program('xz', 'xz', 'xz-utils'),
  program('bzip2'),
  program('patch'),
  program('rsync'),
  program('less'),
  program('just'),
  program('ps', 'procps-ng', 'procps'),
  program('openssl'),
  program('gpg', 'gnupg', 'gnupg2?'),
  program('sqlite3', 'sqlite'),
  program('msgfmt', 'gettext', 'gettext'),
  program('dot', 'graphviz', 'graphviz'),
  program('pandoc'),
  program('ffmpeg'),
  program('convert', 'imagemagick', 'imagemagick'),
  program('pdftotext', 'poppler', 'poppler-utils'),
  program('protoc', 'libprotobuf', 'protobuf-compiler'),
  { ...program('pkg-config', 'pkg-config', 'pkg-?conf(ig)?'), isForBuilds: true },
  { ...program('cmake'), isForBuilds: true },
  { ...program('ninja', 'ninja', 'ninja-build'), isForBuilds: true },
  headers(/^libpq-dev$/, 'postgresql/libpq-fe.h', 'libpq'),
  headers(/^(default-)?lib(mysqlclient|mariadb)-dev(-compat)?$/, 'mysql/mysql.h', 'mysql-devel=8'),
  headers(/^libcurl4-\w+-dev$/, 'curl/curl.h', 'libcurl'),
  headers(/^libssl-dev$/, 'openssl/ssl.h', 'openssl'),
  headers(/^libffi-dev$/, 'ffi.h', 'libffi'),
  headers(/^zlib1g-dev$/, 'zlib.h', 'zlib'),
  headers(/^libjpeg\w*(-turbo\w*)?-dev$/, 'jpeglib.h', 'libjpeg-turbo'),
  headers(/^lib(xml2|xslt1?)-dev$/, 'libxslt/xslt.h', 'libxml2', 'libxslt', 'zlib'),
  headers(/^libsqlite3-dev$/, 'sqlite3.h', 'libsqlite'),
  headers(/^lib(ldap2?|sasl2)-dev$/, 'ldap.h', 'openldap', 'cyrus-sasl'),
  headers(/^libkrb5-dev$/, 'krb5.h', 'krb5'),
  headers(/^libyaml-dev$/, 'yaml.h', 'yaml'),
  headers(/^libicu-dev$/, 'unicode/utypes.h', 'icu'),
  // These are loaded by name when the tests run, so no build would ask for them.
  { debian: /^libpq5$/, file: 'libpq.so.5', conda: ['libpq'] },
  { debian: /^libmagic(1\w*|-dev)$/, file: 'libmagic.so.1', conda: ['libmagic'] },
  { debian: /^libpango/, file: 'libpango-1.0.so.0', conda: ['pango'] },
  { debian: /^libcairo2(-dev)?$/, file: 'libcairo.so.2', conda: ['cairo'] },
  { debian: /^libgeos/, file: 'libgeos_c.so.1', conda: ['geos'] },
  { debian: /^(gdal-bin|libgdal.*)$/, file: 'libgdal.so', conda: ['libgdal-core'] },
];
