import type { IconNode, LucideProps } from 'lucide-react';
import { createElement } from 'react';

/**
 * Takes the place of Lucide's own icon factory in a build. That one merges a theme, class names and scaling options for
 * each icon that it draws, none of which the site uses. Of Lucide's own props, only `size` is kept.
 */
export default function createLucideIcon({ node }: { node: IconNode }) {
  const shapes = node.map(([tag, attributes]) => createElement(tag, attributes));
  return function LucideIcon({ size = 24, ...props }: LucideProps) {
    return (
      <svg
        width={size}
        height={size}
        viewBox="0 0 24 24"
        fill="none"
        stroke="currentColor"
        strokeWidth={2}
        strokeLinecap="round"
        strokeLinejoin="round"
        aria-hidden={props['aria-label'] ? undefined : true}
        {...props}
      >
        {shapes}
      </svg>
    );
  };
}
