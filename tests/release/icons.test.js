// Every icon that the plugin names is one that Obsidian ships. The browser tests see only those that they draw.
import fs from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { inRoot } from '../../tools/scripts/run.mjs';

/** The version of Lucide that Obsidian documents. */
const isShipped = (icon) => fs.existsSync(inRoot('node_modules/lucide-static/icons', `${icon}.svg`));
const isIconName = (name) => /(^|_)ICONS?$|^icon(Id)?$|Icon$/.test(name?.getText() ?? '');

/** Whether the text ends up in a parameter, property, constant or tuple's place that is named for an icon. */
function isIcon(node, checker) {
  const { parent } = node;
  if (ts.isCallExpression(parent) || ts.isNewExpression(parent)) {
    const parameter = checker.getResolvedSignature(parent)?.parameters[parent.arguments?.indexOf(node)];
    return isIconName(parameter?.valueDeclaration?.name);
  }
  if (ts.isArrayLiteralExpression(parent)) {
    const places = checker.getContextualType(parent)?.target?.labeledElementDeclarations;
    return places ? isIconName(places[parent.elements.indexOf(node)]?.name) : isIcon(parent, checker);
  }
  if (parent.initializer === node)
    return isIconName(parent.name) || (ts.isPropertyAssignment(parent) && isIcon(parent.parent, checker));
  const isPassedOn =
    (ts.isConditionalExpression(parent) && parent.condition !== node) ||
    (ts.isBinaryExpression(parent) && ['??', '||'].includes(parent.operatorToken.getText())) ||
    ts.isParenthesizedExpression(parent) ||
    ts.isAsExpression(parent) ||
    ts.isSatisfiesExpression(parent);
  return isPassedOn && isIcon(parent, checker);
}

function iconsNamed() {
  const options = {
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    types: [],
  };
  const program = ts.createProgram([inRoot('plugin/main.ts')], options);
  const [checker, icons] = [program.getTypeChecker(), new Set()];
  const visit = (node) => {
    if (ts.isStringLiteralLike(node) && isIcon(node, checker)) icons.add(node.text);
    ts.forEachChild(node, visit);
  };
  for (const file of program.getSourceFiles()) if (!file.isDeclarationFile) visit(file);
  return [...icons];
}

test('the plugin names only icons that Obsidian ships', () => {
  const icons = iconsNamed();
  // One of each way of naming one: Obsidian's parameter, ours, a property, a constant, a table and a tuple.
  expect(icons).toEqual(
    expect.arrayContaining(['refresh-cw', 'activity', 'life-buoy', 'network', 'circle-x', 'file-plus']),
  );
  expect(icons.filter((icon) => !isShipped(icon))).toEqual([]);
});
