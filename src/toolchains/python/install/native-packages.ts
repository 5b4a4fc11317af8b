/** What is known of a package with native code. */
interface NativePackage {
  /** The Debian packages that its build needs. */
  readonly headers?: readonly string[];
  /** The Debian packages that it loads when it runs. */
  readonly libraries?: readonly string[];
  /** Its makers' package of the same code, as wheels. */
  readonly binaryPackage?: string;
  /** Its module, if the package's name does not contain that. */
  readonly module?: string;
}

const MYSQL = ['default-libmysqlclient-dev'];

export const NATIVE_PACKAGES: ReadonlyMap<string, NativePackage> = new Map(
  Object.entries({
    psycopg: { libraries: ['libpq5'] },
    'python-magic': { libraries: ['libmagic1'] },
    cairocffi: { libraries: ['libcairo2'] },
    weasyprint: { libraries: ['libpango-1.0-0'] },
    psycopg2: { headers: ['libpq-dev'], libraries: ['libpq5'], binaryPackage: 'psycopg2-binary' },
    'psycopg-c': { headers: ['libpq-dev'], binaryPackage: 'psycopg-binary' },
    mysqlclient: { headers: MYSQL, module: 'MySQLdb' },
    mariadb: { headers: MYSQL },
    pycurl: { headers: ['libcurl4-openssl-dev', 'libssl-dev'] },
    'python-ldap': { headers: ['libldap2-dev'] },
    gssapi: { headers: ['libkrb5-dev'] },
    pykerberos: { headers: ['libkrb5-dev'] },
    pyicu: { headers: ['libicu-dev'] },
    pycairo: { headers: ['libcairo2-dev'] },
    gdal: { headers: ['libgdal-dev'], module: 'osgeo' },
    lxml: { headers: ['libxml2-dev'] },
    cffi: { headers: ['libffi-dev'] },
    pillow: { headers: ['libjpeg-dev', 'zlib1g-dev'], module: 'PIL' },
    pygobject: { module: 'gi' },
    'scikit-learn': { module: 'sklearn' },
    'opencv-python': { module: 'cv2' },
  }),
);
