import { options } from 'preact';

/**
 * The elements' bundle runs on Preact, which writes `tabIndex` as it is spelt. SVG takes only
 * `tabindex`, so without this no hole could take the focus.
 */
export function adaptPreact(): void {
  const next = options.vnode;
  options.vnode = (vnode) => {
    const props = vnode.props as Record<string, unknown>;
    if (typeof vnode.type === 'string' && 'tabIndex' in props) {
      props.tabindex = props.tabIndex;
      delete props.tabIndex;
    }
    next?.(vnode);
  };
}
