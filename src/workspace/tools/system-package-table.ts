import { basename } from 'node:path';

/** A program or a C library that projects expect of the system, and where conda-forge has it. */
export interface SystemPackageRow {
  /** The name to suggest for `system-packages`. */
  readonly name: string;
  /** Matches the names of the Debian packages that provide it. */
  readonly debian: RegExp;
  readonly conda: readonly string[];
  /** The system has it if it has all of these on PATH. Each is also a name for the row. */
  readonly programs?: readonly string[];
  /** For a library: the system has it if it has this file in a folder of headers or libraries. */
  readonly file?: string;
  /** For a library: how an error names it. */
  readonly error?: RegExp;
  /** It is large and needed only to compile, so it waits until a build asks for it. */
  readonly isForBuilds?: boolean;
}

function program(name: string, conda = name, debian = name): SystemPackageRow {
  return { name, debian: new RegExp(`^(${debian})$`), conda: [conda], programs: [name] };
}

/** `names` are Debian's, the usual one first. */
function headers(names: string, file: string, ...conda: string[]): SystemPackageRow {
  const error = new RegExp(`\\b${basename(file, '.h')}\\.h\\b`);
  return { ...library(names, file, error, ...conda), isForBuilds: true };
}

function library(names: string, file: string, error: RegExp, ...conda: string[]): SystemPackageRow {
  const [name = ''] = names.split('|');
  return { name, debian: new RegExp(`^(${names})$`), file, error, conda };
}

export const SYSTEM_PACKAGES: readonly SystemPackageRow[] = [
  {
    name: 'build-essential',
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
  headers('libpq-dev', 'postgresql/libpq-fe.h', 'libpq'),
  headers(
    'default-libmysqlclient-dev|lib(mysql|mariadb).*-dev.*',
    'mysql/mysql.h',
    'mysql-devel=8',
  ),
  headers('libcurl4-openssl-dev|libcurl4-.*-dev', 'curl/curl.h', 'libcurl'),
  headers('libssl-dev', 'openssl/ssl.h', 'openssl'),
  headers('libffi-dev', 'ffi.h', 'libffi'),
  headers('zlib1g-dev', 'zlib.h', 'zlib'),
  headers('libjpeg-dev|libjpeg.*-dev', 'jpeglib.h', 'libjpeg-turbo'),
  headers('libxslt1-dev|lib(xml2|xslt)-dev', 'libxslt/xslt.h', 'libxml2', 'libxslt', 'zlib'),
  headers('libsqlite3-dev', 'sqlite3.h', 'libsqlite'),
  headers('libldap-dev|lib(ldap|sasl)2-dev', 'lber.h', 'openldap', 'cyrus-sasl'),
  headers('libkrb5-dev', 'krb5.h', 'krb5'),
  headers('libyaml-dev', 'yaml.h', 'yaml'),
  headers('libicu-dev', 'unicode/utypes.h', 'icu'),
  // These are loaded by name when the tests run, so no build would ask for them.
  library('libpq5', 'libpq.so.5', /libpq(\.so| library)/, 'libpq'),
  library('libmagic1|libmagic.*', 'libmagic.so.1', /libmagic/, 'libmagic'),
  library('libpango-1.0-0|libpango.*', 'libpango-1.0.so.0', /pango-1|gobject-2/, 'pango'),
  library('libcairo2|libcairo2-dev', 'libcairo.so.2', /libcairo|cairo-2/, 'cairo'),
  library('libgeos-dev|libgeos.*', 'libgeos_c.so.1', /GEOS library/, 'geos'),
  library('gdal-bin|libgdal.*', 'libgdal.so', /GDAL library/, 'libgdal-core'),
];
