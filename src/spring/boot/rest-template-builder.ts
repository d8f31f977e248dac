import type { Duration } from "../../jdk/duration.ts";
import { HttpClient } from "../client/http-client.ts";
import type { ClientHttpRequestInterceptor } from "../rest/execution.ts";
import { ReactorClientHttpRequestFactory } from "../rest/request-factories.ts";
import { RestTemplate } from "../rest/rest-template.ts";

interface Settings {
  http: HttpClient;
  rootUri: string;
  connectTimeout?: Duration;
  readTimeout?: Duration;
  interceptors: ClientHttpRequestInterceptor[];
}

/** Spring Boot's way to a `RestTemplate`. Each method gives a new builder. */
export class RestTemplateBuilder {
  #settings: Settings;

  constructor(http = HttpClient.create().compress(true).followRedirect(true)) {
    this.#settings = { http, rootUri: "", interceptors: [] };
  }

  rootUri(rootUri: string): RestTemplateBuilder {
    return this.#with({ rootUri });
  }

  connectTimeout(connectTimeout: Duration): RestTemplateBuilder {
    return this.#with({ connectTimeout });
  }

  readTimeout(readTimeout: Duration): RestTemplateBuilder {
    return this.#with({ readTimeout });
  }

  additionalInterceptors(...more: ClientHttpRequestInterceptor[]): RestTemplateBuilder {
    return this.#with({ interceptors: [...this.#settings.interceptors, ...more.flat()] });
  }

  defaultHeader(name: string, ...values: string[]): RestTemplateBuilder {
    return this.additionalInterceptors((request, body, execution) => {
      if (!request.getHeaders().containsHeader(name)) request.getHeaders().addAll(name, values);
      return execution.execute(request, body);
    });
  }

  build(): RestTemplate {
    const { http, rootUri, connectTimeout, readTimeout, interceptors } = this.#settings;
    const factory = new ReactorClientHttpRequestFactory(http);
    if (connectTimeout) factory.setConnectTimeout(connectTimeout);
    if (readTimeout) factory.setReadTimeout(readTimeout);
    const template = Object.assign(new RestTemplate(factory), { rootUri });
    template.setInterceptors(interceptors);
    return template;
  }

  #with(change: Partial<Settings>): RestTemplateBuilder {
    const next = new RestTemplateBuilder(this.#settings.http);
    next.#settings = { ...this.#settings, ...change };
    return next;
  }
}
