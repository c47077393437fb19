// Writes the API reference, a page for each entry, from the doc comments: `node scripts/reference.js FOLDER`.
// It fails if an export has no comment.
import { join } from 'node:path';
import { Application, Converter, ReflectionKind } from 'typedoc';
import { entries } from './entries.js';
import { fail, root } from './run.js';

const app = await Application.bootstrapWithPlugins({
  name: 'API reference',
  entryPoints: Object.values(entries).map((file) => join(root, file).replaceAll('\\', '/')),
  tsconfig: join(root, 'tsconfig.json'),
  // tsc does that.
  skipErrorChecking: true,
  plugin: [import.meta.resolve('typedoc-plugin-markdown')],
  out: process.argv[2],
  readme: 'none',
  router: 'module',
  flattenOutputFiles: true,
  disableSources: true,
  excludeExternals: true,
  hidePageHeader: true,
  hideBreadcrumbs: true,
  useCodeBlocks: true,
  // Its numbering of like-named headings differs from a Markdown renderer's, so it writes anchors of its own.
  useHTMLAnchors: true,
  anchorPrefix: 'api-',
  parametersFormat: 'table',
  interfacePropertiesFormat: 'table',
  classPropertiesFormat: 'table',
  typeDeclarationFormat: 'table',
  typeDeclarationVisibility: 'compact',
  tableColumnSettings: { hideModifiers: true, hideInherited: true, hideOverrides: true },
  logLevel: 'Warn',
});

// A module is named after its file, but users know it by what they import.
app.converter.on(Converter.EVENT_CREATE_DECLARATION, (context, reflection) => {
  if (!reflection.kindOf(ReflectionKind.Module)) return;
  const { fileName } = context.getSymbolFromReflection(reflection).valueDeclaration;
  reflection.name = Object.keys(entries).find((name) => fileName.endsWith(entries[name]));
});

const project = (await app.convert()) ?? fail('The sources could not be read: see the error above.');

// A table has descriptions only if its members have comments, but those of `sketch` are on their signatures.
for (const member of project.getReflectionsByKind(ReflectionKind.Property)) {
  const signature = member.type?.declaration?.signatures?.[0];
  if (signature && !member.comment) [member.comment, signature.comment] = [signature.comment, undefined];
}

await app.generateOutputs(project);

const undocumented = project.children.flatMap((entry) =>
  entry.children
    .map((exported) => exported.tryGetTargetReflectionDeep?.() ?? exported)
    .filter((exported) => ![exported, ...(exported.signatures ?? [])].some((part) => part.hasComment()))
    .map((exported) => `  ${entry.name}: ${exported.name}`),
);
if (undocumented.length > 0) fail(`These exports have no doc comment:\n${undocumented.join('\n')}`);
