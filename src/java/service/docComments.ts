/** The prose, without its tags, of the doc comment that ends just before an offset. Java and TypeScript write it alike. */
export function docCommentBefore(text: string, offset: number): string | undefined {
  const before = text.slice(0, offset).trimEnd();
  const start = before.lastIndexOf('/*');
  if (!before.endsWith('*/') || !before.startsWith('/**', start)) return undefined;
  const lines = before.slice(start + '/**'.length, -'*/'.length).replace(/^[ \t]*\*/gm, '');
  const [prose] = lines.split(/^\s*@\w/m);
  return prose.replace(/\s+/g, ' ').trim() || undefined;
}
