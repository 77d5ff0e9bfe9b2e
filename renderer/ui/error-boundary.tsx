import { Component, type ReactNode } from 'react'

interface Props {
  onError(this: void, error: unknown): void
  children: ReactNode
}

/** Shows nothing after a child has thrown. Give it a new key to try again. */
export class ErrorBoundary extends Component<Props, { hasFailed: boolean }> {
  override state = { hasFailed: false }

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true }
  }

  override componentDidCatch(error: unknown): void {
    this.props.onError(error)
  }

  override render(): ReactNode {
    return this.state.hasFailed ? null : this.props.children
  }
}
